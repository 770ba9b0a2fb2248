"""Finding the few words that are worth an edit-distance table, without a loop over words."""

from collections.abc import Sequence

import numpy as np

from wordglass.arrays import Floats, Ints, lengths_of
from wordglass.search.spelling.letters import OTHER, plain

SIZE = 120
MOST_LONGER, MOST_SHORTER = 4, 3
GOLDEN_RATIO = np.uint32(0x9E3779B1)
"""Multiplying by it spreads small numbers evenly over the top bits."""


def _signatures(words: Sequence[str]) -> Ints:
    """Give each word sets of bits: its letters, its pairs of letters in two, and its initial."""
    points = np.frombuffer("\n".join([*words, ""]).encode("utf-32-le", "replace"), np.int32)
    ends = np.flatnonzero(points == ord("\n"))
    starts = np.append(0, ends[:-1] + 1)
    letters = plain(points).astype(np.uint32)
    # Other scripts are spread over the same bits.
    letters = np.where(letters == OTHER, points.astype(np.uint32) % OTHER, letters)
    letters[ends] = OTHER
    pairs = (np.roll(letters, 1) * (OTHER + 1) + letters) * GOLDEN_RATIO >> 26
    letter_bits, pair_bits = np.uint32(1) << letters, np.uint32(1) << (pairs & 31)
    sets = (letter_bits, pair_bits * (pairs < 32), pair_bits * (pairs >= 32))
    return np.array([*(np.bitwise_or.reduceat(bits, starts) for bits in sets), letter_bits[starts]])


class Shortlister:
    """Words in order of length, with signatures that differ little between similar words."""

    def __init__(self, words: Sequence[str], frequencies: Floats) -> None:
        lengths = lengths_of(words).clip(max=255).astype(np.uint8)
        self._order = np.argsort(lengths, kind="stable")
        self._lengths = lengths[self._order]
        self._signatures = _signatures(words).take(self._order, axis=1)
        self._rarities = np.rint(-2 * np.log10(frequencies[self._order])).astype(np.uint8)

    def near(self, typed: str) -> Ints:
        """Give the numbers of the words that look most like this one, favouring common ones."""
        sizes = np.array(
            [max(len(typed) - MOST_SHORTER, 0), len(typed) + MOST_LONGER + 1], np.uint8
        )
        start, stop = self._lengths.searchsorted(sizes).tolist()
        differing = np.bitwise_count(self._signatures[:, start:stop] ^ _signatures([typed]))
        letters, low_pairs, high_pairs, initial = differing
        # Every term has a small bound, so that the sum fits in a byte.
        unlike = 3 * letters + 2 * (low_pairs + high_pairs + initial) + self._rarities[start:stop]
        limit = int(np.bincount(unlike).cumsum().searchsorted(SIZE))
        close = np.flatnonzero(unlike <= limit)
        closest = close[np.argsort(unlike[close], kind="stable")[: 2 * SIZE]]
        return self._order[start:stop][closest]
