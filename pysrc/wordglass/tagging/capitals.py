"""Find the words whose case says nothing about them, since any word would have it there."""

import numpy as np

from wordglass.arrays import Ints, Mask, lengths_of, owners_of, run_bounds
from wordglass.corpus import Tokens

FEWEST_IN_HEADLINE = 4
"""Fewer capitalised words than this, with no others beside them, are more likely a name."""
LONGEST_SMALL_WORD = 3
"""Headlines leave `of` and `the` in lower case."""


def forced_case(words: Tokens, sentence_bounds: Ints) -> Mask:
    """Mark the capitals that open a sentence or fill a headline, and sentences all in one case."""

    def in_sentence(marked: Mask) -> Ints:
        return np.add.reduceat(marked, sentence_bounds[:-1], dtype=np.intp)

    capitalised = words.where(lambda word: word[0].isupper())
    lower = words.where(lambda word: word[0].islower())
    upper = words.where(str.isupper)
    long = lengths_of(words.vocabulary).take(words.ids) > LONGEST_SMALL_WORD

    is_shouted = in_sentence((capitalised | lower) & ~upper) == 0
    is_headline = (in_sentence(lower & long) == 0) & (
        in_sentence(capitalised) >= FEWEST_IN_HEADLINE
    )
    sentences = owners_of(sentence_bounds)
    forced: Mask = (is_shouted | is_headline).take(sentences)
    lettered = np.flatnonzero(capitalised | lower)
    forced[lettered[run_bounds(sentences[lettered])[:-1]]] = True
    uncased: Mask = (in_sentence(capitalised) == 0).take(sentences)
    return (forced & capitalised) | uncased
