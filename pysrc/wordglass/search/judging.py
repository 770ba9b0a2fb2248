"""Judging a search: which documents the marks are on, and how a ranking fares by them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary, proxy

import numpy as np

from wordglass.arrays import Ints
from wordglass.corpus import Corpus
from wordglass.evaluation.ranked import CUTOFF, JudgedRanking
from wordglass.evaluation.trec import as_id

# The page's labels have excerpts of this length.
EXCERPT_LENGTH = 80


@dataclass(frozen=True)
class Mark:
    """A judgment of one document. A grade above 0 says that it is relevant."""

    name: str
    grade: int = 1
    excerpt: str | None = None
    """How the document began when it was marked, since its number changes with edits above it."""


class Register:
    """A corpus's documents, by name and by how they begin."""

    def __init__(self, corpus: Corpus) -> None:
        self.names = [corpus.document_name(document) for document in range(len(corpus))]
        # A register is kept for as long as its corpus, so it must not keep the corpus.
        self._corpus = proxy(corpus)
        self._named = _places(map(as_id, self.names))

    @cached_property
    def labels(self) -> list[str]:
        """The names, with a number after any that is not a document's alone."""
        times = Counter(self.names)
        return [n if times[n] == 1 else f"{n} ({at})" for at, n in enumerate(self.names, 1)]

    @cached_property
    def _beginning(self) -> dict[str, list[int]]:
        return _places(map(self._excerpt, range(len(self.names))))

    @cached_property
    def _filed(self) -> dict[str, list[int]]:
        return _places(as_id(n).rpartition("/")[2].rsplit(".", 1)[0] for n in self.names)

    def find(self, mark: Mark) -> int | None:
        """Find the document that a mark is on, if it is there."""
        named = self._named.get(as_id(mark.name), [])
        if mark.excerpt is None:
            # Judgments name a file without its folder and suffix.
            found = named or self._filed.get(as_id(mark.name), [])
            return found[0] if len(found) == 1 else None
        if same := [document for document in named if self._excerpt(document) == mark.excerpt]:
            return same[0]
        alike = self._beginning.get(mark.excerpt, [])
        if len(alike) == 1 and (mark.name.rpartition(" ")[2].isdigit() or not named):
            return alike[0]
        return next((each for each in named if self._is_edited(each, mark)), None)

    def _excerpt(self, document: int) -> str:
        return " ".join(self._corpus.document_text(document, EXCERPT_LENGTH).split())

    def _is_edited(self, document: int, mark: Mark) -> bool:
        """Tell the marked document, since edited, from another that has taken its number."""
        if not mark.name.rpartition(" ")[2].isdigit():
            return True
        then, now = (mark.excerpt or "").split(), self._excerpt(document).split()
        kept = (Counter(then) & Counter(now)).total()
        return kept >= 0.8 * len(then) or (kept > 0 and kept == len(now))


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


def grades_of(corpus: Corpus, marks: Iterable[Mark]) -> dict[int, int]:
    """Give the grade of each marked document that is there. Documents are counted from 0."""
    found = ((register_of(corpus).find(mark), mark.grade) for mark in marks)
    return {document: grade for document, grade in found if document is not None}


def absent_from(corpus: Corpus, marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.grade > 0 and register_of(corpus).find(mark) is None]


def judge_search(
    corpus: Corpus,
    hits: Ints | Sequence[int],
    judgments: Mapping[str, int] | Sequence[Mark],
    k: int = CUTOFF,
) -> JudgedRanking:
    """Judge a ranking's documents by marks, or by a grade for each name.

    A document that is judged by name alone and is not in the corpus counts as missed, as it does
    in trec_eval. A mark on a text that has since been removed counts for nothing.
    """
    if isinstance(judgments, Mapping):
        judgments = [Mark(name, grade) for name, grade in judgments.items()]
    labels = register_of(corpus).labels
    grades = {labels[document]: grade for document, grade in grades_of(corpus, judgments).items()}
    absent = (mark for mark in absent_from(corpus, judgments) if mark.excerpt is None)
    grades |= {f"{mark.name} (absent)": mark.grade for mark in absent}
    return JudgedRanking([labels[document] for document in np.asarray(hits).tolist()], grades, k)
