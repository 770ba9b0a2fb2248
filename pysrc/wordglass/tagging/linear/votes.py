"""The points that features give to labels, laid out so that whole rows add up quickly.

WebAssembly's numpy adds one number at a time, however small. So a row holds its points four to a
64-bit integer, each raised by `LIFT`, and one addition adds four. Lifting every label alike changes
no lead.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordglass.arrays import Ints, Mask, gather

Rows = NDArray[np.uint64]
LIFT = 128
LANES = 4
EVERY_LANE = np.uint64(0x0001_0001_0001_0001)
TOP_BIT = 0x8000
MOST_KEYS_IN_FULL = 16_384
"""A table this small has a row for every key, which saves looking the row up."""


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
        index = np.zeros(size, np.min_scalar_type(count))
        index[votes.keys] = np.arange(1, count + 1)
        self._index = index if size > MOST_KEYS_IN_FULL else None
        if self._index is None:
            self._rows = gather(self._rows, index)

    def __getitem__(self, keys: Ints) -> Rows:
        return gather(self._rows, keys if self._index is None else gather(self._index, keys))

    def points(self, keys: Ints) -> Ints:
        return points_in(self[keys], self._labels, 1)


def points_in(totals: Rows, labels: int, addends: int) -> Ints:
    """Turn the sums of so many rows into plain points."""
    return totals.view(np.int16)[:, :labels] - np.int16(addends * LIFT)


def leaders(totals: Rows, settling_lead: int) -> tuple[Ints, Mask]:
    """Give each row's best label, and whether its lead is less than `settling_lead`.

    A tie goes to the earlier label.
    """
    scores = totals.view(np.uint16)
    best = scores.argmax(1)
    if not settling_lead:
        return best, np.zeros(len(best), np.bool_)
    # Each row is raised until just those scores that are close to its best reach their top bit.
    top = gather(scores.reshape(-1), np.arange(0, scores.size, scores.shape[1]) + best)
    rise = (TOP_BIT + settling_lead - 1 - top).astype(np.uint64) * EVERY_LANE
    close = np.add(totals.T, rise, order="C")
    close &= TOP_BIT * EVERY_LANE
    return best, np.bitwise_count(close).sum(0, dtype=np.uint16) > 1


def runners_up(totals: Rows, best: Ints) -> Ints:
    scores = totals.view(np.uint16).copy()
    scores[np.arange(len(scores)), best] = 0
    second: Ints = scores.argmax(1)
    return second
