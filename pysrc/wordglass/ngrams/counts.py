"""N-gram counts as a trie of sorted columns, one level for each length."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from wordglass.arrays import Ints, bounds_of
from wordglass.counting.pairs import distinct_pairs
from wordglass.ngrams.stream import Stream

UNSEEN = -1


@dataclass(frozen=True)
class Evidence:
    """What one level knows about some words, each after its context."""

    count: Ints
    total: Ints
    """The sum of the counts of everything that follows the context."""
    followers: Ints
    """How many different words follow the context."""


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one length, sorted by context and then by last word.

    A context is named by its row in the level below, and the empty context is 0. Counts are kept
    as running sums, so that one subtraction gives an n-gram's count or a context's total.
    """

    outcomes: int
    keys: Ints
    sums: Ints
    continuation_sums: Ints
    """Of how many different words come before each n-gram."""

    def continued(self) -> Level:
        """Give the same n-grams, counted once for each different word before them."""
        return replace(self, sums=self.continuation_sums)

    def rows(self, contexts: Ints, words: Ints) -> Ints:
        first, last = self._between(contexts, words, words + 1)
        return np.where(first < last, first, UNSEEN)

    def evidence(self, contexts: Ints, words: Ints) -> Evidence:
        first, last = self._between(contexts, words, words + 1)
        return self._with_totals(self.sums[last] - self.sums[first], contexts)

    def evidence_for_all(self, context: Ints) -> Evidence:
        """Give the evidence for every outcome after one context, without a search for each."""
        first, last = self._between(context, 0, self.outcomes)
        counts = np.zeros(self.outcomes, np.int32)
        words = self.keys[first:last] - _key(context, 0, self.outcomes)
        counts[words.astype(np.intp)] = np.diff(self.sums[first : last + 1])
        return self._with_totals(counts, context)

    def _with_totals(self, counts: Ints, contexts: Ints) -> Evidence:
        # The start marker's id is past the outcomes: it can be a context, and is in no total.
        first, last = self._between(contexts, 0, self.outcomes)
        return Evidence(counts, self.sums[last] - self.sums[first], last - first)

    def _between(self, contexts: Ints, low: Ints | int, high: Ints | int) -> tuple[Ints, Ints]:
        """Find the rows whose last word is in `low:high`. An unseen context has none."""
        first, last = (_key(contexts, word, self.outcomes) for word in (low, high))
        return self.keys.searchsorted(first), self.keys.searchsorted(last)


def _key(contexts: Ints, words: Ints | int, outcomes: int) -> Ints:
    # numpy's default integer is 32 bits in WebAssembly, and these keys pass 2**31.
    return contexts.astype(np.int64) * (outcomes + 1) + words


def count_ngrams(stream: Stream, outcomes: int, order: int) -> list[Level]:
    """Count the n-grams of each length from 1 to `order`."""
    levels: list[Level] = []
    # For each place in the stream, the row of the n-gram that ends there, in the latest level.
    rows = np.zeros(len(stream.ids), np.int32)
    for context_size in range(order):
        places = np.flatnonzero(stream.depths >= context_size)
        contexts, words = rows.take(places - 1), stream.ids.take(places)
        ngrams = distinct_pairs(contexts, words)
        if levels:
            levels[-1] = _with_continuations(levels[-1], rows.take(places.take(ngrams.rows)))
        rows[places] = ngrams.ids
        keys = _key(contexts.take(ngrams.rows), words.take(ngrams.rows), outcomes)
        sums = _running_sums(ngrams.counts)
        levels.append(Level(outcomes, keys, sums, sums))
    return levels


def _with_continuations(level: Level, suffixes: Ints) -> Level:
    """`suffixes` holds, for each n-gram of the next level, its row here without its first word."""
    preceders = np.bincount(suffixes, minlength=len(level.keys))
    # Nothing comes before a start marker, so an n-gram that opens with one keeps its own count.
    counts = np.where(preceders > 0, preceders, np.diff(level.sums))
    return replace(level, continuation_sums=_running_sums(counts))


def _running_sums(counts: Ints) -> Ints:
    return bounds_of(counts).astype(np.int32)
