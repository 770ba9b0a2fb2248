"""What a pattern runs over: a sequence of units, described by named columns."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, compress

import numpy as np

from wordglass.arrays import Ints, Mask, gather, spread
from wordglass.corpus.tokens import intern
from wordglass.patterns.bits import Bits, bits_of, mask_of
from wordglass.patterns.syntax import AllOf, AnyOf, Condition, InList, Not, PatternError, Test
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
    _indexes: dict[str, dict[str, list[int]]] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, values: Sequence[str], *, caseless: bool = False) -> Column:
        return cls(*intern(values), caseless)

    def index(self, flags: str) -> dict[str, list[int]]:
        """Give the ids that answer to each value, once it is folded as the flags say."""
        if flags not in self._indexes:
            index: dict[str, list[int]] = {}
            parts = ((n, part) for n, parts in self.parts.items() for part in parts)
            for number, value in chain(enumerate(self.vocabulary), parts):
                index.setdefault(folded(value, flags), []).append(number)
            self._indexes[flags] = index
        return self._indexes[flags]

    def passing(self, test: Test) -> list[int]:
        flags = test.flags + "c" * self.caseless
        accepted = accepted_by(test.value, flags)
        index = self.index("c" * ("c" in flags) + "d" * ("d" in flags))
        if isinstance(accepted, frozenset):
            return _ids_of(accepted, index)
        return list(chain.from_iterable(compress(index.values(), map(accepted.fullmatch, index))))

    def having(self, values: Iterable[str]) -> Mask:
        """Mark the units that have one of these values, in any part."""
        flags = "c" * self.caseless
        wanted = {folded(value, flags) for value in values}
        return gather(self.table(_ids_of(wanted, self.index(flags))), self.ids)

    def table(self, ids: list[int]) -> Mask:
        """Mark these ids. One more entry, never marked, stands for no unit at all."""
        marked = np.zeros(len(self.vocabulary) + 1, np.bool_)
        marked[ids] = True
        return marked


def _ids_of(values: Collection[str], index: dict[str, list[int]]) -> list[int]:
    few, many = (values, index) if len(values) < len(index) else (index, values)
    return [number for value in filter(many.__contains__, few) for number in index[value]]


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

    def mask(self, condition: Condition) -> Mask:
        return mask_of(self.meeting(condition), self.size)[self._is_unit]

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
            ids = self.column(name).passing(test)
        elif callable(words := self.lists[test.name]):
            return bits_of(spread(words(), self._is_unit))
        else:
            ids = _ids_of(words, self.column(name).index("c"))
        if not ids:
            return 0
        column = self.column(name)
        if name not in self._placed:
            self._placed[name] = spread(
                column.ids.astype(np.intp), self._is_unit, len(column.vocabulary)
            )
        return bits_of(gather(column.table(ids), self._placed[name]))
