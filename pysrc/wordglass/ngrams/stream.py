"""A text as a language model reads it: each sentence between a start and an end marker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of
from wordglass.counting.pairs import distinct_pairs
from wordglass.ngrams.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Stream:
    ids: Ints
    depths: Ints
    """How many ids of the same sentence come before each one: 0 at a start marker."""
    tokens: Ints
    """The token that each id stands for. A marker takes the nearest of its sentence."""

    def of_sentences(self, chosen: Mask) -> "Stream":
        places = chosen[np.cumsum(self.depths == 0) - 1]
        return Stream(self.ids[places], self.depths[places], self.tokens[places])

    def renumbered(self, ids: Ints) -> "Stream":
        return replace(self, ids=ids[self.ids])

    def find(self, pattern: Sequence[int | None], *, distinct: bool = False) -> Ints:
        """Give the places at which an n-gram ends. None in the pattern matches any id.

        With `distinct`, each way to fill the pattern in is found only once.
        """
        backwards = list(enumerate(reversed(pattern)))
        places = np.flatnonzero(self.depths >= len(pattern) - 1)
        for back, word in backwards:
            if word is not None:
                places = places[self.ids[places - back] == word]
        if not distinct:
            return places
        fillings: Ints = np.zeros_like(places)
        for back, _ in backwards:
            pairs = distinct_pairs(fillings, self.ids[places - back])
            fillings = pairs.ids
        return places[np.sort(pairs.rows)]


def stream_of(ids: Ints, sentence_bounds: Ints, vocabulary: Vocabulary) -> Stream:
    sizes = np.diff(sentence_bounds) + 2
    bounds = bounds_of(sizes)
    starts, ends = bounds[:-1], bounds[1:] - 1
    depths = np.arange(bounds[-1]) - np.repeat(starts, sizes)
    tokens = np.repeat(sentence_bounds[:-1] - 1, sizes) + depths
    tokens[starts] += 1
    tokens[ends] -= 1
    padded = ids[tokens]
    padded[starts], padded[ends] = vocabulary.start, vocabulary.end
    return Stream(padded, depths, tokens)
