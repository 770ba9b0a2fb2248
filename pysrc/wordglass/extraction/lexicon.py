"""Word lists. An entry stands for its inflections too, and may be several words long."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints
from wordglass.extraction.english import FIXED, noun_stems

_PIECES = re.compile(r"\w+|[^\w\s.'’-]")
_IGNORED = re.compile(r"[\s.'’\u0300-\u036f-]")


@lru_cache(1 << 16)
def squashed(text: str) -> str:
    """Give `Car-bomb`, `car bomb` and `carbomb` one spelling, and `Bogotá` that of `BOGOTA`."""
    return _IGNORED.sub("", unicodedata.normalize("NFD", text.lower())) or text


@lru_cache(1 << 14)
def _beginnings(entry: str) -> tuple[str, ...]:
    pieces = [squashed(piece) for piece in _PIECES.findall(unicodedata.normalize("NFC", entry))]
    return tuple("".join(pieces[:size]) for size in range(1, len(pieces)))


class Sense(NamedTuple):
    """What the lists say of a word."""

    lists: frozenset[str] = frozenset()
    listed: str = ""
    """The entry that stands for it and its synonyms."""
    own_list: str = ""
    """The first list that has the entry itself, and not by way of another."""


UNLISTED = Sense()


@dataclass
class Entries:
    senses: dict[str, Sense] = field(default_factory=dict)
    beginnings: set[str] = field(default_factory=set)
    """The first word of each multiword, its first two, and so on."""

    def add(self, entry: str, sense: Sense) -> None:
        key = squashed(entry)
        if known := self.senses.get(key):
            sense = Sense(known.lists | sense.lists, known.listed, known.own_list)
        self.senses[key] = sense
        self.beginnings.update(_beginnings(entry))

    def first(self, keys: tuple[str, ...]) -> Sense:
        for key in keys:
            if key in self.senses:
                return self.senses[key]
        return UNLISTED

    def numbered(self, words: list[tuple[str, ...]], numbers: dict[Sense, int]) -> Ints:
        """Give each word's first sense its number. Most words are unlisted, and get 0 at once."""
        found = np.zeros(len(words), np.intp)
        is_unlisted = np.fromiter(map(self.senses.keys().isdisjoint, words), np.bool_)
        for at in np.flatnonzero(~is_unlisted).tolist():
            found[at] = numbers.setdefault(self.first(words[at]), len(numbers))
        return found


@dataclass
class Lexicon:
    nouns: Entries = field(default_factory=Entries)
    """Everything but verbs. The last word of an entry may be plural."""
    verbs: Entries = field(default_factory=Entries)
    """The first word of an entry may take any form."""

    fixed: dict[str, str] = field(init=False, default_factory=dict)
    """The part of speech of each of the language's own multiwords."""

    def __post_init__(self) -> None:
        for pos, entries in FIXED.items():
            for entry in entries:
                self.fixed[squashed(entry)] = pos
                self.nouns.beginnings.update(_beginnings(entry))

    def noun(self, key: str) -> Sense:
        return self.nouns.first(noun_stems(key))
