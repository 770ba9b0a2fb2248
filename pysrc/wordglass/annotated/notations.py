"""The table of notations, and which of them a text is in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordglass.annotated import conll, iob, slashes, trees
from wordglass.annotated.sentences import Sentence

CHARACTERS_READ = 2000


@dataclass(frozen=True)
class Notation:
    label: str
    sentences: Callable[[str, str], Iterator[Sentence]]
    opening: str
    """A pattern for its start, which plain text will not match."""


_COMMENTS = r"(#.*\n\s*)*"
_MARK = r"(O|[BI]-\S+)"
# A tag is in capitals or is punctuation, so a list of paths, dates or `and/or` is not tagged.
_SLASHED = r"\S+/([A-Z][A-Z0-9$+*|:-]*|[^\w\s/]+)"

NOTATIONS = {
    "conllu": Notation("CoNLL-U", conll.sentences, _COMMENTS + r"1(-\d+)?(\t[^\t\n]+){9}\s*\n"),
    "iob2": Notation(
        "IOB2", iob.sentences, _COMMENTS + rf"((\S+[ \t]+){{1,3}}{_MARK}(\t.*| *)\n\s*){{3}}"
    ),
    "trees": Notation("bracketed trees", trees.sentences, r"(\(\s*)+[A-Z][\w=-]*\s*\([A-Z]"),
    "slash": Notation("word/TAG", slashes.sentences, rf"({_SLASHED}\s+){{2}}({_SLASHED}\s|\Z)"),
}


def notation_of(text: str) -> str | None:
    start = text[:CHARACTERS_READ].strip() + "\n"
    return next((name for name, row in NOTATIONS.items() if re.match(row.opening, start)), None)
