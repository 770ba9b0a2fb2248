"""Word lists. An entry stands for its inflections too, and may be several words long."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from struct import pack
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints, Mask
from wordglass.extraction.english import FIXED, is_past, noun_stems, verb_stems

WORDS_KEPT = 1 << 14
_PIECES = re.compile(r"\w+|[^\w\s.'’-]")
_IGNORED = re.compile(r"[\s.'’\u0300-\u036f-]")


def squashed(text: str) -> str:
    """Give `Car-bomb`, `car bomb` and `carbomb` one spelling, and `Bogotá` that of `BOGOTA`."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return _IGNORED.sub("", unicodedata.normalize("NFD", text.lower())) or text


def _beginnings(entry: str) -> Iterator[str]:
    pieces = _PIECES.findall(unicodedata.normalize("NFC", entry))
    return accumulate(map(squashed, pieces[:-1]))


class Sense(NamedTuple):
    """What the lists say of a word."""

    lists: frozenset[str] = frozenset()
    listed: str = ""
    """The entry that stands for it and its synonyms."""
    own_list: str = ""
    """The first list that has the entry itself, and not by way of another."""


UNLISTED = Sense()


class Entries:
    def __init__(self) -> None:
        self.senses: dict[str, Sense] = {}
        self.beginnings: set[str] = set()
        """The first word of each multiword, its first two, and so on."""

    def add(self, entry: str, sense: Sense) -> None:
        key = squashed(entry)
        if known := self.senses.get(key):
            sense = Sense(known.lists | sense.lists, known.listed, known.own_list)
        self.senses[key] = sense
        if not entry.isalpha():
            self.beginnings.update(_beginnings(entry))

    def first(self, keys: tuple[str, ...]) -> Sense:
        for key in keys:
            if key in self.senses:
                return self.senses[key]
        return UNLISTED


class Lookup(NamedTuple):
    """What is known of some distinct words, each taken alone."""

    senses: list[Sense]
    keys: list[str]
    as_noun: Ints
    as_verb: Ints
    """Both are places in `senses`."""
    is_past: Mask
    is_gerund: Mask
    may_open: Mask
    """Whether a multiword may begin with it."""


class Lexicon:
    def __init__(self) -> None:
        self.nouns = Entries()
        """Everything but verbs. The last word of an entry may be plural."""
        self.verbs = Entries()
        """The first word of an entry may take any form."""
        self._fixed: dict[str, str] = {}
        """The part of speech of each of the language's own multiwords."""
        for pos, entries in FIXED.items():
            for entry in entries:
                self._fixed[squashed(entry)] = pos
                self.nouns.beginnings.update(_beginnings(entry))
        self._numbers = {UNLISTED: 0}
        self._word = lru_cache(WORDS_KEPT)(self._look_up)
        self.multiword = lru_cache(WORDS_KEPT // 2)(self._multiword)

    def look_up(self, words: list[str]) -> Lookup:
        found = list(map(self._word, words))
        keys, rows = (list(map(itemgetter(column), found)) for column in (0, 1))
        as_noun, as_verb, *marks = (
            np.frombuffer(b"".join(rows), "<i4").reshape(-1, 5).T.astype(np.intp, "C")
        )
        return Lookup(list(self._numbers), keys, as_noun, as_verb, *(each > 0 for each in marks))

    def _look_up(self, word: str) -> tuple[str, bytes]:
        key, numbers = squashed(word), self._numbers
        as_noun = numbers.setdefault(self.nouns.first(noun_stems(key)), len(numbers))
        as_verb = numbers.setdefault(self.verbs.first(stems := verb_stems(key)), len(numbers))
        may_open = key in self.nouns.beginnings or not self.verbs.beginnings.isdisjoint(stems)
        return key, pack("<5i", as_noun, as_verb, is_past(word), word.endswith("ing"), may_open)

    def _multiword(self, first: str, rest: str) -> tuple[tuple[str, Sense] | None, bool]:
        """Give the tag and sense of some words as one entry, and whether a longer one begins so."""
        stem = next(filter(self.verbs.beginnings.__contains__, verb_stems(first)), "")
        goes_on = first + rest in self.nouns.beginnings or stem + rest in self.verbs.beginnings
        if stem and (sense := self.verbs.senses.get(stem + rest)):
            return ("VERB", sense), goes_on
        sense, pos = self.nouns.first(noun_stems(first + rest)), self._fixed.get(first + rest)
        return (pos or "NOUN", sense) if pos or sense is not UNLISTED else None, goes_on
