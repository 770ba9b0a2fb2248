"""Sentences as columns of items. An item is a word, or some words that have been joined."""

from __future__ import annotations

from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress
from typing import Any

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, ranges
from wordglass.corpus.forms import WORD_FORMS
from wordglass.corpus.tokens import intern
from wordglass.extraction.english import PRONOUNS
from wordglass.extraction.names import KINDS
from wordglass.extraction.rules.lexicon import Sense
from wordglass.extraction.rules.rule_set import RuleSet
from wordglass.languages import Language
from wordglass.patterns.units import Column, Units
from wordglass.tagging import TAGS

POS = list(TAGS)
ENTITIES = ["", *KINDS]
CASES = ["lower", "upper", "title"]

Run = tuple[int, int, int, Sense]
"""Where some items start and end, and the part of speech and sense that they have as one."""


def in_use(values: list[str], ids: Ints) -> tuple[list[str], Ints]:
    """Drop the values that no id stands for, since a test is made of each value."""
    present = np.bincount(ids, minlength=len(values)) > 0
    return list(compress(values, present.tolist())), gather(bounds_of(present), ids)


@dataclass(frozen=True, eq=False)
class Items:
    """Some sentences as columns. Sentence i is the items `bounds[i]:bounds[i + 1]`."""

    text: str
    language: Language
    bounds: Ints
    starts: Ints
    ends: Ints
    vocabulary: list[str]
    """In lower case."""
    ids: Ints
    pos: Ints
    entities: Ints
    cases: Ints
    known: Ints
    """1 if the tagger met the word in training. In capitals, that is a clue to names."""
    senses: list[Sense]
    sense_ids: Ints

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def words(self) -> list[str]:
        return gather(np.array(self.vocabulary, object), self.ids).tolist()  # type: ignore[no-any-return]

    def sense(self, item: int) -> Sense:
        return self.senses[self.sense_ids.item(item)]

    def texts(self, firsts: Ints, ends: Ints) -> list[str]:
        """Give runs of items as typed, but with one space for any run of white space."""
        spans = zip(self.starts[firsts].tolist(), self.ends[ends - 1].tolist(), strict=True)
        return [" ".join(self.text[start:end].split()) for start, end in spans]

    def among(self, words: Set[str]) -> Mask:
        return gather(np.fromiter(map(words.__contains__, self.vocabulary), np.bool_), self.ids)

    @cached_property
    def pronouns(self) -> Mask:
        return self.among(PRONOUNS)

    def having(self, marked: Mask) -> Mask:
        """Mark the sentences that have one of some items."""
        return np.diff(np.flatnonzero(marked).searchsorted(self.bounds)) > 0

    def before(self, column: Ints) -> Ints:
        """Give each item the value of the one before it in its sentence, or -1."""
        shifted = np.append(-1, column)
        shifted[self.bounds] = -1
        return shifted[:-1]

    def after(self, column: Ints | Mask) -> Ints:
        shifted = np.append(column, -1)
        shifted[self.bounds] = -1
        return shifted[1:]

    @cached_property
    def _senses_by_list(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for number, sense in enumerate(self.senses):
            for name in sense.lists:
                found.setdefault(name, []).append(number)
        return found

    def senses_in(self, name: str) -> Mask:
        found = np.zeros(len(self.senses), np.bool_)
        found[self._senses_by_list.get(name, [])] = True
        return found

    @cached_property
    def _listed(self) -> tuple[Ints, Ints]:
        """Few items are in any list. These are their places and their senses."""
        places = np.flatnonzero(self.sense_ids)
        return places, gather(self.sense_ids, places)

    def listed_in(self, name: str) -> Mask:
        found, (places, senses) = np.zeros(len(self), np.bool_), self._listed
        found[places[gather(self.senses_in(name), senses)]] = True
        return found

    def columns(self) -> dict[str, Callable[[], Column]]:
        def reduced(form: str) -> Column:
            reducer = WORD_FORMS[form].reducer
            values = (
                list(map(reducer(self.language), self.vocabulary)) if reducer else self.vocabulary
            )
            return Column(values, self.ids, caseless=True)

        return {
            **dict.fromkeys(("word", "lower"), partial(reduced, "written")),
            **{form: partial(reduced, form) for form in ("lemma", "stem")},
            "pos": partial(Column, POS, self.pos),
            "entity": partial(Column, ENTITIES, self.entities),
            "case": partial(Column, CASES, self.cases),
            "known": partial(Column, ["no", "yes"], self.known),
        }

    def units(self, rules: RuleSet) -> Units:
        lists = {name: partial(self.listed_in, name) for name in rules.lists}
        return Units(self.columns(), self.bounds, lists)

    def only(self, kept: Mask) -> Items:
        names = "starts", "ends", "ids", "pos", "entities", "cases", "known", "sense_ids"
        places = np.flatnonzero(kept)
        columns: dict[str, Any] = {name: gather(getattr(self, name), places) for name in names}
        return replace(self, bounds=places.searchsorted(self.bounds), **columns)

    def of_sentences(self, run: range) -> Items:
        kept = np.zeros(len(self), np.bool_)
        kept[self.bounds[run.start] : self.bounds[run.stop]] = True
        own = self.only(kept)
        return replace(own, bounds=own.bounds[run.start : run.stop + 1])

    def compact(self) -> Items:
        vocabulary, ids = in_use(self.vocabulary, self.ids)
        return replace(self, vocabulary=vocabulary, ids=ids)

    def joined(self, runs: list[Run]) -> Items:
        """Make one item of each run. The runs do not overlap."""
        if not runs:
            return self
        firsts, ends, pos = (np.array([run[n] for run in runs], np.intp) for n in range(3))
        words, ids = intern(list(map(str.lower, self.texts(firsts, ends))))
        senses = {sense: n for n, sense in enumerate(dict.fromkeys(run[3] for run in runs))}

        def changed(column: Ints, values: Ints) -> Ints:
            column = column.copy()
            column[firsts] = values
            return column

        kept = np.ones(len(self), np.bool_)
        kept[ranges(firsts + 1, ends - firsts - 1)] = False
        sense_ids = np.array([senses[run[3]] for run in runs]) + len(self.senses)
        return replace(
            self,
            ends=changed(self.ends, self.ends[ends - 1]),
            vocabulary=self.vocabulary + words,
            ids=changed(self.ids, ids + len(self.vocabulary)),
            pos=changed(self.pos, pos),
            entities=changed(self.entities, self.entities[ends - 1]),
            senses=[*self.senses, *senses],
            sense_ids=changed(self.sense_ids, sense_ids),
        ).only(kept)
