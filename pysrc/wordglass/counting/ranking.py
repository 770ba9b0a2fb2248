"""Ranking by counts and by scores, and the long lists that result."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

import numpy as np

from wordglass.arrays import Floats, Ints, gather, stable_order
from wordglass.display import Cell, Tabular
from wordglass.languages import Language

ROWS_A_BATCH = 20_000
TERMS_CONSIDERED = 1000


def highest_first(scores: Floats) -> Ints:
    """Argsort from high to low. Scores that agree to about 11 digits tie, and keep their order.

    A float's bits are turned so that they sort as it does, and then radix-sorted 16 at a time,
    which in WebAssembly is several times faster than sorting floats. The lowest 16 are rounded
    away, since scores that are equal on paper can differ there.
    """
    bits = (scores + 0.0).view(np.int64) + 0x8000
    keys = bits ^ (~(bits >> 63) & np.int64(2**63 - 1))
    digits = keys.view(np.uint16).reshape(-1, 4)
    order = np.argsort(digits[:, 1], kind="stable")
    for digit in digits[:, 2], digits[:, 3]:
        order = gather(order, np.argsort(gather(digit, order), kind="stable"))
    return order


def most_first(counts: Ints) -> Ints:
    return stable_order(counts.max(initial=0) - counts)


def commonest(ids: Ints, vocabulary: Sequence[str], language: Language, count: int) -> list[int]:
    """Find the terms to show while none is chosen: the commonest, with function words last."""
    counts = np.bincount(ids[ids >= 0])
    order = most_first(counts)[: min(np.count_nonzero(counts), TERMS_CONSIDERED)].tolist()
    return sorted(order, key=lambda term: vocabulary[term].lower() in language.stop_words)[:count]


class Ranked(Tabular):
    """A table whose rows are made only as they are read."""

    order: Ints

    @abstractmethod
    def columns(self, rows: Ints) -> Sequence[Sequence[Cell]]:
        """Give the cells of some rows, by the numbers that `order` has for them."""

    def __len__(self) -> int:
        return len(self.order)

    def rows(self, order: Ints | None = None) -> Iterator[Sequence[Cell]]:
        order = self.order if order is None else order
        for start in range(0, len(order), ROWS_A_BATCH):
            yield from zip(*self.columns(order[start : start + ROWS_A_BATCH]), strict=True)

    def top(self, count: int = 10) -> list[Sequence[Cell]]:
        return list(self.rows(self.order[:count]))
