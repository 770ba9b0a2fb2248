"""Learn where a doubtful token, such as French `des`, is several words."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.train.fit import Examples, Settings, fit
from wordglass.tagging.fusions import LABELS
from wordglass.tagging.linear.features import round_of
from wordglass.tagging.linear.lexicon import Lexicon
from wordglass.tagging.linear.model import Linear
from wordglass.tagging.treebank import Treebank

ROUNDS = (
    round_of("common", 80),
    round_of("""
        common shape, word@-1, group@-1, lower_habit@-1, suffix2@-1, suffix3@-1, shape@-1,
        word@-2, group@-2, lower_habit@-2, common@-3, group@-3,
        word@+1, group@+1, lower_habit@+1, shape@+1, common@+2, group@+2,
        common@-1 common, group@-1 common, common@-2 common@-1, common@-2 group@-1,
        group@-2 common@-1, common@-3 common@-1"""),
)
SETTINGS = Settings(epochs=20, steps_an_epoch=20, rate=0.2, l1=0.05, l2=1)


def fusion_model(treebanks: Sequence[Treebank], lexicon: Lexicon) -> Linear:
    sentences: list[list[str]] = []
    for each in treebanks:
        tokens = each.words.tokens.types()
        sentences += (tokens[a:b] for a, b in pairwise(each.words.sentence_tokens.tolist()))
    is_cut = np.concatenate([np.diff(each.words.token_bounds) > 1 for each in treebanks])
    targets = np.eye(len(LABELS))[is_cut.astype(np.intp)]
    return fit(LABELS, lexicon, ROUNDS, Examples(sentences, targets), SETTINGS)
