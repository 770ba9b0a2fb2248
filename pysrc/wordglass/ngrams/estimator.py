"""Probabilities of ids, from counts and a smoothing. It needs no text."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordglass.arrays import Floats, Ints
from wordglass.ngrams.counts import UNSEEN, Evidence, Level
from wordglass.ngrams.smoothing import UNIFORM, Smoothing
from wordglass.ngrams.stream import Stream


class Estimator:
    """A context is at most `order - 1` ids, and fewer only if it opens with the start marker."""

    def __init__(self, levels: Sequence[Level], smoothing: Smoothing) -> None:
        *lower, top = levels
        self.levels = [*(map(Level.continued, lower) if smoothing.continuation else lower), top]
        self.smoothing, self.order, self.outcomes = smoothing, len(levels), top.outcomes

    def distribution(self, context: Sequence[int]) -> Floats:
        """Give the probability of every outcome after one context."""
        probabilities = UNIFORM(outcomes=self.outcomes)
        for level, row in self._suffixes(context):
            probabilities = self.smoothing(level.evidence_for_all(row), probabilities)
        return probabilities

    def evidence(self, context: Sequence[int], word: int) -> list[Evidence]:
        """Give what each order knows of one word, lowest first."""
        return [level.evidence(row, np.array(word)) for level, row in self._suffixes(context)]

    def longest_seen(self, context: Sequence[int]) -> int:
        """Say how many of the context's last ids were ever seen in a row."""
        return sum(int(row) != UNSEEN for _, row in self._suffixes(context)) - 1

    def _suffixes(self, context: Sequence[int]) -> Iterator[tuple[Level, Ints]]:
        """Look up the context's last 0, 1, 2… ids, each for the level that continues them."""
        for size in range(len(context) + 1):
            row = np.array(0)
            for level, word in zip(self.levels, context[len(context) - size :], strict=False):
                row = level.rows(row, np.array(word))
            yield self.levels[size], row

    def along(self, stream: Stream) -> tuple[Floats, Ints, Ints]:
        """Give each id's probability where it stands, its longest n-gram's count, and the total.

        What is given for a start marker means nothing.
        """
        probabilities = UNIFORM(outcomes=self.outcomes)
        contexts = counts = totals = np.zeros_like(stream.ids)
        for context_size, level in enumerate(self.levels):
            evidence, fits = level.evidence(contexts, stream.ids), stream.depths >= context_size
            probabilities = np.where(fits, self.smoothing(evidence, probabilities), probabilities)
            counts = np.where(fits, evidence.count, counts)
            totals = np.where(fits, evidence.total, totals)
            contexts = np.roll(level.rows(contexts, stream.ids), 1)
        return probabilities, counts, totals
