"""How far to believe that a cause which gives an answer is the cause of it: Bayes' rule.

The rival is that the answer came about in some unknown way, and matches by luck. The more digits
it has, the less likely that is. The shares below are judgements, not counts of students.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordglass.teaching.answers import NOISE, Answer
from wordglass.teaching.slips import ROUNDING, Cause

COMMON, RARE, UNKNOWN = 0.05, 0.01, 0.3
"""The share of wrong answers that come of one common cause, of one rare one, and of none known."""
COMPANY = 2
"""How much likelier a mistake is for someone who has made another. Rounding is none."""
SPREAD = math.log(100)
"""An answer of unknown cause falls anywhere within two powers of ten."""
SURE, POSSIBLE = 0.9, 0.3
SIMPLE_DENOMINATORS = range(1, 100)


def belief(answer: Answer, explanations: Iterable[Sequence[Cause]]) -> float:
    """Give the probability that one of these, all of which give the answer, is behind it."""
    prior = sum(
        math.prod(COMMON if cause.is_common else RARE for cause in causes)
        * COMPANY ** sum(cause.kind != ROUNDING for cause in causes[1:])
        for causes in explanations
    )
    return prior / (prior + UNKNOWN * min(_width(answer) / SPREAD, 1))


@lru_cache(maxsize=1)
def _width(answer: Answer) -> float:
    """The stretch of numbers that the answer stands for, as a share of its size."""
    size = abs(answer.value)
    if not size:
        return SPREAD
    if answer.tolerance:
        return 2 * answer.tolerance / size
    # A simple fraction is exact, but there are few of them: about 1/q² apart for a denominator q.
    simple = (q for q in SIMPLE_DENOMINATORS if math.isclose(size % 1 * q, round(size % 1 * q)))
    return next((1 / q**2 / size for q in simple), NOISE)
