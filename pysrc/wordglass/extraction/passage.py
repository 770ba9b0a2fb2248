"""A run of sentences, taken through the layers up to the point where event patterns are matched."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from weakref import proxy

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, lengths_of
from wordglass.extraction.clauses import MARKERS, Reader
from wordglass.extraction.groups import VOICES, groups_of
from wordglass.extraction.items import Tagging, items_of
from wordglass.extraction.levels import GROUPS, WORDS
from wordglass.extraction.rule_set import RuleSet
from wordglass.patterns.units import Column, Units


class Passage:
    """Its columns count sentences from 0, which is sentence `sentences.start` of the corpus."""

    def __init__(self, tagging: Tagging, rules: RuleSet, sentences: range, openings: set[int]):
        self.tagging, self.rules, self.sentences = tagging, rules, sentences
        self.items = items_of(tagging, rules)
        self._openings = openings
        self._units: dict[str, Units] = {}
        self._columns: dict[str, Column] = {}
        self._listed: dict[str, Mask] = {}

    @cached_property
    def reader(self) -> Reader:
        return Reader(groups_of(self.items), self._openings)

    @cached_property
    def clause_groups(self) -> Ints:
        """The groups of every clause, one clause after another. Markers are negative."""
        return np.fromiter(
            chain.from_iterable(each.groups for each in self.reader.clauses), np.intp
        )

    def units(self, level: str) -> Units:
        if level not in self._units:
            if level == WORDS:
                units = self.items.units(self.rules)
            elif level == GROUPS:
                groups = self.reader.groups
                units = self._units_of(np.arange(len(groups)), groups.bounds)
            else:
                sizes = lengths_of(each.groups for each in self.reader.clauses)
                units = self._units_of(self.clause_groups, bounds_of(sizes))
            self._units[level] = units
        return self._units[level]

    def _units_of(self, rows: Ints, bounds: Ints) -> Units:
        """A group answers as its head does. The markers come last, where negative rows reach."""
        # The passage holds the units. In a cycle, it would stay until a search for garbage.
        passage: Passage = proxy(self)
        groups = self.reader.groups

        def of_heads(name: str) -> Column:
            column = passage._column_of_heads(name)
            return replace(column, ids=column.ids[rows])

        def of_kinds(values: dict[str, str]) -> Column:
            kinds = np.frombuffer((groups.kinds + " " * len(MARKERS)).encode(), np.uint8)
            return Column([values.get(chr(code), "") for code in range(128)], kinds[rows])

        def listed(name: str) -> Mask:
            return passage._groups_in(name)[rows]

        columns: dict[str, Callable[[], Column]] = {
            **{name: partial(of_heads, name) for name in self.items.columns()},
            "group": partial(of_kinds, {"N": "noun"} | dict.fromkeys(VOICES, "verb")),
            "voice": partial(of_kinds, VOICES),
        }
        return Units(columns, bounds, {name: partial(listed, name) for name in self.rules.lists})

    def _column_of_heads(self, name: str) -> Column:
        if name not in self._columns:
            column = self.units(WORDS).column(name)
            markers = MARKERS if column.caseless else [""] * len(MARKERS)
            marker_ids = len(column.vocabulary) + np.arange(len(MARKERS))
            ids = np.append(column.ids[self.reader.groups.ends - 1], marker_ids)
            self._columns[name] = Column([*column.vocabulary, *markers], ids, column.caseless)
        return self._columns[name]

    @cached_property
    def _other_heads(self) -> tuple[Ints, Ints]:
        """Pair groups with the items, besides their last, that head a member of their phrase."""
        phrases, groups = self.reader.phrases, self.reader.groups
        letters = np.frombuffer(groups.letters.encode(), np.uint8)
        named = np.flatnonzero(letters[groups.ends - 1] == ord("P")).tolist()
        pairs = [
            (group, item)
            for group in {*phrases.following, *phrases.antecedents, *named}
            for member in phrases.members(group)
            for head in member.heads
            for item in phrases.head_items(head)
        ]
        owners, items = np.array(pairs, np.intp).reshape(-1, 2).T
        return owners, items

    def _groups_in(self, name: str) -> Mask:
        if name not in self._listed:
            listed, (owners, heads) = self.items.listed_in(name), self._other_heads
            found = np.append(listed[self.reader.groups.ends - 1], np.zeros(len(MARKERS), np.bool_))
            found[owners[listed[heads]]] = True
            self._listed[name] = found
        return self._listed[name]
