"""The points that features give to labels, laid out so that whole rows add up quickly.

WebAssembly's numpy adds one number at a time, however small. So a row holds its points four to a
64-bit integer, each raised by `LIFT`, and one addition adds four. Lifting every label alike changes
no lead.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordglass.arrays import Ints, gather

Rows = NDArray[np.uint64]
LIFT = 128
LANES = 4


@dataclass(frozen=True, eq=False)
class Votes:
    """The features of one template."""

    keys: Ints
    points: Ints
    """For each key and each label, from -127 to 127."""


class Ballots:
    """Votes, ready to be looked up by key. A key without votes finds a row of noughts."""

    def __init__(self, votes: Votes, size: int) -> None:
        count, self._labels = votes.points.shape
        lanes = np.zeros((count + 1, -(-self._labels // LANES) * LANES), np.int16)
        lanes[1:, : self._labels] = votes.points
        lanes[:, : self._labels] += LIFT
        self._rows = lanes.view(np.uint64)
        self._index = np.zeros(size, np.min_scalar_type(count))
        self._index[votes.keys] = np.arange(1, count + 1)

    def __getitem__(self, keys: Ints) -> Rows:
        return gather(self._rows, gather(self._index, keys))

    def points(self, keys: Ints) -> Ints:
        return points_in(self[keys], self._labels, 1)


def points_in(totals: Rows, labels: int, addends: int) -> Ints:
    """Turn the sums of so many rows into plain points."""
    return totals.view(np.int16)[:, :labels] - np.int16(addends * LIFT)


def leaders(totals: Rows) -> tuple[Ints, Ints, Ints]:
    """Give each row's best label, its runner-up and its lead. A tie goes to the earlier label."""
    scores = totals.view(np.int16).copy()
    cells, origins = scores.reshape(-1), np.arange(0, scores.size, scores.shape[1])
    best = scores.argmax(1)
    top = gather(cells, origins + best)
    cells[origins + best] = 0
    second = scores.argmax(1)
    return best, second, top - gather(cells, origins + second)
