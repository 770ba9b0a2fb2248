"""Array types, and the few numpy idioms that stand in for loops over tokens."""

from collections.abc import Iterable, Sized
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Item = TypeVar("Item", bound=np.generic)
Member = TypeVar("Member")


def lengths_of(items: Iterable[Sized]) -> Ints:
    return np.fromiter(map(len, items), np.intp)


def bounds_of(sizes: Ints | Mask) -> Ints:
    """Turn group sizes into bounds: group i is `bounds[i]:bounds[i + 1]`."""
    bounds = np.zeros(len(sizes) + 1, np.intp)
    np.cumsum(sizes, out=bounds[1:])
    return bounds


def owners_of(bounds: Ints) -> Ints:
    """Give the number of the group that each item belongs to."""
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))


def grouped(items: list[Member], bounds: Ints) -> list[list[Member]]:
    return [items[start:end] for start, end in pairwise(bounds.tolist())]


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """Concatenate `range(start, start + size)` for each start and size."""
    bounds = bounds_of(sizes)
    positions = np.repeat(starts - bounds[:-1], sizes)
    positions += np.arange(bounds[-1])
    return positions


def runs_of(bounds: Ints, size: int) -> list[range]:
    """Gather neighbouring groups into runs of at most `size` items, or of one larger group."""
    cuts = [0]
    while cuts[-1] < len(bounds) - 1:
        goal = bounds[cuts[-1]] + size
        cuts.append(max(cuts[-1] + 1, int(bounds.searchsorted(goal, side="right")) - 1))
    return [range(*pair) for pair in pairwise(cuts)]


def stable_order(ids: Ints) -> Ints:
    """Argsort ids below 2**32, keeping equal ones in order.

    numpy radix-sorts 16-bit keys, which in WebAssembly is over ten times faster than its sort of
    wider ones, so the ids are sorted a half at a time.
    """
    order = np.argsort(ids.astype(np.uint16), kind="stable")
    if len(ids) and ids.max() >> 16:
        order = order[np.argsort((ids[order] >> 16).astype(np.uint16), kind="stable")]
    return order


def run_bounds(*columns: Ints) -> Ints:
    """Find the bounds of the runs of rows that are equal in every column."""
    edge = np.zeros(len(columns[0]) + 1, np.bool_)
    edge[[0, -1]] = True
    for column in columns:
        edge[1:-1] |= column[1:] != column[:-1]
    return np.flatnonzero(edge)


def ratio(part: Floats, whole: Floats) -> Floats:
    """Divide, taking a share of nothing to be 0."""
    return part / np.where(whole == 0, np.inf, whole)


def gather(values: NDArray[Item], positions: Ints) -> NDArray[Item]:
    """Give `values[positions]`, for positions that are known to be in range.

    In WebAssembly, indexing takes six times as long for rows, and a plain `take` twice as long.
    """
    return values.take(positions, axis=0, mode="clip")


def spread(values: NDArray[Item], places: Mask, filler: float = 0) -> NDArray[Item]:
    """Lay the values out in the marked places. Where few are unmarked, this is a plain copy."""
    laid_out = np.full(len(places), filler, values.dtype)
    laid_out[places] = values
    return laid_out


def packed(strings: Iterable[str]) -> Ints:
    """Write strings without line feeds as bytes, which an `.npz` file holds compactly."""
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def unpacked(octets: Ints) -> list[str]:
    return octets.tobytes().decode().split("\n")
