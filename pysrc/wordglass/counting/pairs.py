"""Number the distinct pairs of two id columns: the step from n-grams to (n+1)-grams."""

from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, owners_of, run_bounds, stable_order


@dataclass(frozen=True, eq=False)
class Pairs:
    """The distinct pairs are numbered in order of their first id, then their second."""

    ids: Ints
    """For each row of the columns, the number of its pair."""
    rows: Ints
    """For each distinct pair, the first row that has it."""
    counts: Ints


def distinct_pairs(first: Ints, second: Ints) -> Pairs:
    order = stable_order(second)
    order = order.take(stable_order(first.take(order)))
    bounds = run_bounds(first.take(order), second.take(order))
    ids = np.empty(len(order), np.int32)
    ids[order] = owners_of(bounds)
    return Pairs(ids, order.take(bounds[:-1]), np.diff(bounds))
