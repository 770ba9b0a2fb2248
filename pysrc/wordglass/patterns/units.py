"""What a pattern runs over: a sequence of units, described by named columns."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count

import numpy as np

from wordglass.arrays import Ints, Mask, gather, spread
from wordglass.corpus.tokens import intern
from wordglass.patterns.bits import Bits, bits_of
from wordglass.patterns.combining import with_marks
from wordglass.patterns.syntax import AllOf, AnyOf, Condition, InList, Not, PatternError, Test
from wordglass.patterns.time_limit import time_limit
from wordglass.patterns.values import accepted_by, folded

WordList = Collection[str] | Callable[[], Mask]
"""Lower-case words to look for in a column, or a function that marks the list's units itself."""


@dataclass(frozen=True, eq=False)
class Column:
    """Unit i has the value `vocabulary[ids[i]]`."""

    vocabulary: list[str]
    ids: Ints
    caseless: bool = False
    parts: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """What else an id answers to: `AUX+PART` is also `AUX`, and `PART`."""
    _indexes: dict[str, _Index] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, values: Sequence[str], *, caseless: bool = False) -> Column:
        return cls(*intern(values), caseless)

    def index(self, flags: str) -> _Index:
        if flags not in self._indexes:
            self._indexes[flags] = _Index(self, flags)
        return self._indexes[flags]

    def passing(self, test: Test) -> Mask | None:
        flags = test.flags + "c" * self.caseless
        accepted = accepted_by(test.value, flags)
        index = self.index("c" * ("c" in flags) + "d" * ("d" in flags))
        if isinstance(accepted, frozenset):
            return index.among(accepted)
        accepted = with_marks(accepted, index.text)
        with time_limit(len(index.text)):
            return index.among(set(filter(accepted.fullmatch, index.entries)))

    def having(self, values: Iterable[str]) -> Mask:
        """Mark the units that have one of these values, in any part."""
        flags = "c" * self.caseless
        table = self.index(flags).among(set(folded(list(values), flags)))
        return np.zeros(len(self.ids), np.bool_) if table is None else gather(table, self.ids)


class _Index:
    """A column's values and their parts, once they are folded as some flags say."""

    def __init__(self, column: Column, flags: str) -> None:
        self._size = len(column.vocabulary)
        values = folded([*column.vocabulary, *chain.from_iterable(column.parts.values())], flags)
        self.text = "".join(values)
        self.entries: dict[str, int] = {}
        self._firsts = np.fromiter(map(self.entries.setdefault, values, count()), np.intp)
        of_parts = [number for number, parts in column.parts.items() for _ in parts]
        self._ids = np.append(np.arange(self._size), np.array(of_parts, np.intp))

    def among(self, values: Collection[str]) -> Mask | None:
        """Mark the ids that answer to these, if any does. A last, unmarked id is for gaps."""
        entries = self.entries
        few, many = (values, entries) if len(values) < len(entries) else (entries, values)
        found = [entries[value] for value in few if value in many]
        if not found:
            return None
        is_found, table = np.zeros(len(self._ids), np.bool_), np.zeros(self._size + 1, np.bool_)
        is_found[found] = True
        table[self._ids[gather(is_found, self._firsts)]] = True
        return table


def check(test: Test | InList, columns: Collection[str], lists: Collection[str]) -> None:
    if test.column is not None and test.column not in columns:
        fault = f"There is no attribute “{test.column}”: choose from {', '.join(columns)}."
        raise PatternError(fault, (test.at[0], test.at[0] + len(test.column)))
    if isinstance(test, InList) and test.name not in lists:
        raise PatternError(f"There is no word list called “{test.name}”.", test.at)


class Units:
    """Sentence i is the units `bounds[i]:bounds[i + 1]`. Each test is made once, for all patterns.

    Patterns count in places: the units, with a gap after each sentence. No test passes in a gap,
    so no match crosses one.
    """

    def __init__(
        self,
        columns: Mapping[str, Column | Callable[[], Column]],
        bounds: Ints,
        lists: Mapping[str, WordList] | None = None,
        default: str = "word",
    ) -> None:
        self.columns, self.bounds, self.default = columns, bounds, default
        self.lists = lists or {}
        self.size = int(bounds[-1]) + len(bounds) - 1
        self._is_unit = np.ones(self.size, np.bool_)
        self._is_unit[bounds[1:] + np.arange(len(bounds) - 1)] = False
        self.everywhere: Bits = (1 << self.size) - 1
        self.units = bits_of(self._is_unit)
        self.closings = self.everywhere ^ self.units
        self.openings = self.everywhere ^ (self.units >> 1)
        self._made: dict[str, Column] = {}
        self._placed: dict[str, Ints] = {}
        self._passed: dict[Test | InList, Bits] = {}

    def column(self, name: str) -> Column:
        if name not in self._made:
            given = self.columns[name]
            self._made[name] = given if isinstance(given, Column) else given()
        return self._made[name]

    @cached_property
    def positions(self) -> Ints:
        """For each place, the number of units before it."""
        return np.cumsum(self._is_unit, dtype=np.intp) - self._is_unit

    def meeting(self, condition: Condition) -> Bits:
        """Give the places of the units that meet a condition."""
        if isinstance(condition, Not):
            return self.units ^ self.meeting(condition.condition)
        if isinstance(condition, AllOf):
            found = self.units
            for each in condition.conditions:
                found = found and found & self.meeting(each)
            return found
        if isinstance(condition, AnyOf):
            found = 0
            for each in condition.conditions:
                found |= self.meeting(each)
            return found
        if (passed := self._passed.get(condition)) is None:
            passed = self._passed[condition] = self._passing(condition)
        return passed

    def _passing(self, test: Test | InList) -> Bits:
        check(test, self.columns, self.lists)
        name = test.column or self.default
        if isinstance(test, Test):
            table = self.column(name).passing(test)
        elif callable(words := self.lists[test.name]):
            return bits_of(spread(words(), self._is_unit))
        else:
            table = self.column(name).index("c").among(words)
        if table is None:
            return 0
        column = self.column(name)
        if name not in self._placed:
            self._placed[name] = spread(
                column.ids.astype(np.intp), self._is_unit, len(column.vocabulary)
            )
        return bits_of(gather(table, self._placed[name]))
