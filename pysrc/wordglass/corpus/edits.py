"""Find the sentences that an edit has left as they were."""

from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints
from wordglass.corpus.tokenizer import changed_stretch
from wordglass.corpus.tokens import Tokens


class Sentences(NamedTuple):
    tokens: Tokens
    bounds: Ints

    def columns(self, *, backwards: bool) -> tuple[Ints, Ints, Ints]:
        """Give the tokens' near and far edges and the bounds, all measured from one end."""
        tokens, size = self.tokens, len(self.tokens.text)
        if not backwards:
            return tokens.starts, tokens.ends, self.bounds
        return size - tokens.ends[::-1], size - tokens.starts[::-1], len(tokens) - self.bounds[::-1]


def untouched(old: Sentences, new: Sentences) -> tuple[int, int]:
    """Count the sentences at the start, and at the end, that have the same tokens in both."""
    start, end = changed_stretch(old.tokens.text, new.tokens.text)
    head = _alike(old, new, start, backwards=False)
    return head, _alike(old, new, len(new.tokens.text) - end, backwards=True)


def _alike(old: Sentences, new: Sentences, characters: int, *, backwards: bool) -> int:
    _, far, bounds = columns = new.columns(backwards=backwards)
    *same_edges, same_bounds = map(_agreeing, old.columns(backwards=backwards), columns)
    tokens = min(*same_edges, int(np.count_nonzero(far <= characters)))
    return min(same_bounds, int(np.count_nonzero(bounds <= tokens))) - 1


def _agreeing(a: Ints, b: Ints) -> int:
    size = min(len(a), len(b))
    return int(np.append(a[:size] != b[:size], True).argmax())
