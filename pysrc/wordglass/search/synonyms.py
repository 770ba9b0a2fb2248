"""Synonym expansion, from WordNet and from the user's own lists."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from wordglass.corpus import Corpus

WEIGHT = 0.3
OWN, WORDNET = "your list", "WordNet"


class Lexicon(Protocol):
    @property
    def corpus(self) -> Corpus: ...

    def terms_of(self, word: str, /) -> tuple[str, ...]: ...

    def knows(self, word: str, /) -> bool: ...


@dataclass(frozen=True)
class Added:
    """A word that joins the query because it means what `source` does."""

    word: str
    source: str
    weight: float = WEIGHT
    origin: str = OWN


@dataclass(frozen=True)
class Synonyms:
    wordnet: bool = False
    lists: str = ""
    """A line for each group, as in `car, automobile`. `fruit => apple, pear` works one way."""
    removed: list[str] = field(default_factory=list, hash=False)
    """Words that are not to be added."""
    weight: float = WEIGHT
    """What an added word weighs, where a typed one weighs 1."""

    def expand(self, words: Sequence[str], index: Lexicon) -> list[Added]:
        return []
