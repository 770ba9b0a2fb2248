"""The chances of each word's labels, when only some sequences of labels are allowed.

Fitting to these, and not to each word's own chances, makes the model a conditional random field.
"""

import numpy as np
from scipy.special import softmax

from wordglass.arrays import Floats, Ints, Mask


def chain_chances(scores: Floats, bounds: Ints, allowed: Mask) -> Floats:
    """The forward-backward algorithm, on all the chains that `bounds` marks at once.

    `allowed[a, b]` says whether label b may follow a. Label 0 stands before and after each chain.
    """
    odds = softmax(scores, axis=1) + 1e-12
    firsts, lasts, sizes = bounds[:-1], bounds[1:] - 1, np.diff(bounds)
    forward, backward = np.empty_like(odds), np.empty_like(odds)
    forward[firsts], backward[lasts] = odds[firsts] * allowed[0], allowed[:, 0]
    for depth in range(1, sizes.max()):
        rows = firsts[sizes > depth] + depth
        forward[rows] = _shares(forward[rows - 1]) @ allowed * odds[rows]
        rows = lasts[sizes > depth] - depth
        backward[rows] = _shares(backward[rows + 1] * odds[rows + 1]) @ allowed.T
    return _shares(forward * backward)


def _shares(rows: Floats) -> Floats:
    shares: Floats = rows / rows.sum(1, keepdims=True)
    return shares
