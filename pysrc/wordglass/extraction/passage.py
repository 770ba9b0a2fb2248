"""A run of sentences, taken through the layers up to the point where event patterns are matched."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints, Mask
from wordglass.corpus import Corpus
from wordglass.extraction.grammar.groups import groups_of
from wordglass.extraction.grammar.parse import Parse
from wordglass.extraction.grammar.sieve import worth_reading
from wordglass.extraction.joining import items_of
from wordglass.extraction.rules.levels import CLAUSE, GROUPS, WORDS
from wordglass.extraction.rules.rule_set import RuleSet
from wordglass.extraction.tagging import Tagging, tagging_of
from wordglass.patterns.units import Units

LOOK_BACK = 4
"""How many sentences before a passage are tried first for what its pronouns stand for."""


class Level(NamedTuple):
    """What some rules run over."""

    units: Units
    sentences: Ints
    """The sentence of each run of units."""
    groups: Ints
    """The group that each unit is, unless they are items."""


class Passage:
    """Its columns count sentences from 0, which is sentence `first` of the corpus.

    Those before its own `sentences` are there for pronouns to lead back to.
    """

    def __init__(
        self, tagging: Tagging, rules: RuleSet, sentences: range, openings: Mask, *, shown: bool
    ) -> None:
        self.tagging, self.rules, self.sentences = tagging, rules, sentences
        self.first, self._openings = sentences.stop - len(openings), openings
        self.items = items = items_of(tagging, rules)
        self.words = items.units(rules)
        numbers = np.arange(len(openings))
        self.own: Mask = numbers >= sentences.start - self.first
        self.wanted = dict.fromkeys((GROUPS, CLAUSE), self.own)
        """The sentences that the rules of each level run over."""
        if not shown:
            worth = worth_reading(rules, self.words, items.having(items.pronouns))
            self.wanted = {level: self.own & marked for level, marked in worth.items()}
        self.is_parsed = any(marked.any() for marked in self.wanted.values())
        self._levels = {WORDS: Level(self.words, numbers, numbers[:0])}

    @cached_property
    def parse(self) -> Parse:
        return Parse(groups_of(self.items), self.wanted, self._openings)

    def level(self, name: str) -> Level:
        if name not in self._levels:
            groups, bounds, sentences = self.parse.sequence(name)
            units = self.parse.units(groups, bounds, self.words, self.rules)
            self._levels[name] = Level(units, sentences, groups)
        return self._levels[name]

    def reach(self) -> dict[int, int]:
        """For each sentence whose pronouns were traced, give the earliest that they depend on."""
        rows = self.parse.pronouns.reach.items() if self.is_parsed else ()
        return {self.first + own: self.first + earliest for own, earliest in rows}


def passage_of(
    corpus: Corpus,
    rules: RuleSet,
    sentences: range,
    openings: Ints,
    *,
    shown: bool = False,
    most_words: int | None = None,
) -> Passage:
    """No pronoun looks back past one of the sentences in `openings`.

    If the passage is to be `shown`, even the sentences that no rule can match are parsed.
    """
    opening = int(openings[openings.searchsorted(sentences.start, side="right") - 1])
    back = LOOK_BACK
    while True:
        read = range(max(opening, sentences.start - back), sentences.stop)
        opens = np.zeros(len(read), np.bool_)
        opens[openings[slice(*openings.searchsorted([read.start, read.stop]))] - read.start] = True
        tagging = tagging_of(corpus, read, most_words)
        passage = Passage(tagging, rules, sentences, opens, shown=shown)
        if not (passage.is_parsed and passage.parse.pronouns.are_waiting):
            return passage
        back *= 8
