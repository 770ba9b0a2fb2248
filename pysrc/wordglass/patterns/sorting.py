"""The positions that concordance lines are sorted on, and alphabetical order."""

from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, gather
from wordglass.patterns.values import folded

MOST_KEYS = 3


@dataclass(frozen=True)
class Position:
    label: str
    distance: int
    """In tokens from the hit, to the left if it is negative."""


POSITIONS = {
    **{f"L{n}": Position(f"{n} left", -n) for n in range(5, 0, -1)},
    "hit": Position("The hit", 0),
    **{f"R{n}": Position(f"{n} right", n) for n in range(1, 6)},
}


def ranks_of(vocabulary: list[str], ids: Ints) -> Ints:
    """Rank words from 1 as a dictionary would: case counts for nothing, and accents only in a tie.

    The id -1 stands for no word, and has rank 0.
    """
    present = np.flatnonzero(np.bincount(ids + 1)[1:])
    words = folded([vocabulary[number] for number in present.tolist()], "c")
    keys = list(map("\0".join, zip(folded(words, "d"), words, strict=True)))
    ordered = sorted(set(keys))
    rank = dict(zip(ordered, range(1, len(ordered) + 1), strict=True))
    ranks = np.zeros(len(vocabulary) + 1, np.int32)
    ranks[present + 1] = np.fromiter(map(rank.__getitem__, keys), np.int32, len(keys))
    return gather(ranks, ids + 1)
