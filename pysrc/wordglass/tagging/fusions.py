"""Tell `des` in `la fin des cours`, which is `de` and `les`, from the article in `des cours`."""

from functools import cache

import numpy as np

from wordglass.arrays import Ints
from wordglass.corpus import Tokens
from wordglass.languages import Language
from wordglass.tagging.linear.model import Linear
from wordglass.tagging.word_rules import word_rules_of

FILE = "fusions.npz"
LABELS = ["one word", "several words"]


@cache
def fusion_model_of(language: Language) -> Linear:
    return Linear.load(language.model_file(FILE))


def whole_fusions(tokens: Tokens, sentence_bounds: Ints, language: Language) -> Ints:
    """Find the tokens that look like a fusion, but are one word where they stand."""
    doubtful = word_rules_of(language).doubtful
    if doubtful:
        found = np.flatnonzero(tokens.where(lambda token: token.lower() in doubtful))
        if len(found):
            labels, _ = fusion_model_of(language).tag(tokens, sentence_bounds)
            return found.compress(labels[found] == 0)
    return np.empty(0, np.intp)
