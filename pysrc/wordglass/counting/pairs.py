"""Number the distinct pairs of two id columns: the step from n-grams to (n+1)-grams."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, gather, owners_of, run_bounds, stable_order


@dataclass(frozen=True, eq=False)
class Pairs:
    """The distinct pairs are numbered in order of their first id, then their second."""

    order: Ints
    """The rows of the columns, sorted by their pairs."""
    bounds: Ints

    @cached_property
    def ids(self) -> Ints:
        """For each row of the columns, the number of its pair."""
        ids = np.empty(len(self.order), np.int32)
        ids[self.order] = owners_of(self.bounds)
        return ids

    @cached_property
    def rows(self) -> Ints:
        """For each distinct pair, the first row that has it."""
        return gather(self.order, self.bounds[:-1])

    @cached_property
    def counts(self) -> Ints:
        return np.diff(self.bounds)


def distinct_ids(ids: Ints) -> Ints:
    """`np.unique` would import `numpy.ma`, which takes longer than a small search does."""
    ordered = np.sort(ids)
    return ordered[run_bounds(ordered)[:-1]]


def distinct_pairs(first: Ints, second: Ints) -> Pairs:
    order = stable_order(second)
    order = gather(order, stable_order(gather(first, order)))
    return Pairs(order, run_bounds(gather(first, order), gather(second, order)))


def distinct_runs(columns: Sequence[Ints]) -> Pairs:
    """Number the distinct rows of two or more columns, a column at a time."""
    pairs = distinct_pairs(columns[0], columns[1])
    for column in columns[2:]:
        pairs = distinct_pairs(pairs.ids, column)
    return pairs
