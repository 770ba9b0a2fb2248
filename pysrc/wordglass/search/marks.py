"""Judgments of documents, and how each finds its document again after an edit."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from textwrap import wrap
from weakref import WeakKeyDictionary, proxy
from zlib import crc32

from wordglass.corpus import Corpus
from wordglass.evaluation.trec import as_id

OPENING_LENGTH = 80


@dataclass(frozen=True)
class Mark:
    """A judgment of one document. A grade above 0 says that it is relevant."""

    name: str = ""
    grade: int = 1
    trace: str | None = None
    """In place of the name, checksums of it and of the document's first words.

    A document's number changes with edits above it, and its first words find it again. They are
    not kept as text, since marks stay in work that is shared after the document has left it.
    """


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Register:
    """A corpus's documents, by name and by how they begin."""

    def __init__(self, corpus: Corpus) -> None:
        self.names = [corpus.document_name(document) for document in range(len(corpus))]
        # A register is kept for as long as its corpus, so it must not keep the corpus.
        self._corpus = proxy(corpus)

    @cached_property
    def labels(self) -> list[str]:
        """The names, with a number after any that is not a document's alone."""
        times = Counter(self.names)
        return [n if times[n] == 1 else f"{n} ({at})" for at, n in enumerate(self.names, 1)]

    def trace(self, document: int) -> str:
        name = _checksum(self.names[document])
        return f"{name} {_checksum(self._opening(document))} {self._words(document).hex()}"

    def find(self, mark: Mark) -> int | None:
        """Find the document that a mark is on, if it is there."""
        if mark.trace is not None:
            return self._traced(*f"{mark.trace}  ".split(" ")[:3])
        found = self._by_id.get(as_id(mark.name)) or self._by_stem.get(as_id(mark.name), [])
        return found[0] if len(found) == 1 else None

    def _traced(self, name: str, opening: str, words: str) -> int | None:
        named = self._by_name.get(name, [])
        if same := [each for each in named if _checksum(self._opening(each)) == opening]:
            return same[0]
        if named and not self.names[named[0]].rpartition(" ")[2].isdigit():
            return named[0] if len(named) == 1 else None
        # A number passes to another document when one above is added or removed.
        if len(alike := self._by_opening.get(opening, [])) == 1:
            return alike[0]
        return next((each for each in named if self._is_edited(each, words)), None)

    def _is_edited(self, document: int, words: str) -> bool:
        then, now = wrap(words, 2), wrap(self._words(document).hex(), 2)
        kept = (Counter(then) & Counter(now)).total()
        return kept > 0 and (kept >= 0.8 * len(then) or kept == len(now))

    def _opening(self, document: int) -> str:
        return " ".join(self._corpus.document_text(document, OPENING_LENGTH).split())

    def _words(self, document: int) -> bytes:
        """A byte for each word, in no order: too little to read the words back from."""
        words = self._opening(document).encode(errors="replace").split()
        return bytes(sorted(crc32(word) % 256 for word in words))

    @cached_property
    def _by_id(self) -> dict[str, list[int]]:
        return _places(map(as_id, self.names))

    @cached_property
    def _by_stem(self) -> dict[str, list[int]]:
        """Judgments name a file without its folder and suffix."""
        return _places(as_id(n).rpartition("/")[2].rsplit(".", 1)[0] for n in self.names)

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        return _places(_checksum(name) for name in self.names)

    @cached_property
    def _by_opening(self) -> dict[str, list[int]]:
        return _places(_checksum(self._opening(each)) for each in range(len(self.names)))


def _places(keys: Iterable[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for document, key in enumerate(keys):
        places[key].append(document)
    return dict(places)


_registers: WeakKeyDictionary[Corpus, Register] = WeakKeyDictionary()


def register_of(corpus: Corpus) -> Register:
    if corpus not in _registers:
        _registers[corpus] = Register(corpus)
    return _registers[corpus]


def mark_of(corpus: Corpus, document: int, grade: int = 1) -> Mark:
    """Mark a document so that the mark follows it through edits."""
    corpus.check_document(document)
    return Mark("", grade, register_of(corpus).trace(document))


def grades_of(corpus: Corpus, marks: Iterable[Mark]) -> dict[int, int]:
    """Give the grade of each marked document that is there. Documents are counted from 0."""
    found = ((register_of(corpus).find(mark), mark.grade) for mark in marks)
    return {document: grade for document, grade in found if document is not None}


def absent_from(corpus: Corpus, marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.grade > 0 and register_of(corpus).find(mark) is None]
