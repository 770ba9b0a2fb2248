"""Whether the answer to a step earns its mark."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from wordglass.teaching.answers import Answer
from wordglass.teaching.reworking import reworked, with_value
from wordglass.teaching.slips import roundings_in
from wordglass.working import Step

FAIR_ROUNDING = 0.01
"""The share by which unseen rounding may move an answer that is still taken as right."""

Earlier = Mapping[tuple[str, str], float]
"""The student's values for earlier steps, by symbol and name."""


def earns_mark(answer: Answer, step: Step, accepted: Earlier) -> bool:
    """It does if it is right, or is what a careful person gets from rounded earlier steps."""
    if answer.is_right_for(step):
        return True
    if not answer.is_precise:
        return False
    if answer.matches(_carried(step, accepted).value):
        return True
    if not _is_near(answer, step):
        return False
    for cause in roundings_in(step):
        with suppress(ArithmeticError, ValueError):
            if cause.slip and answer.matches(cause.slip(step).value):
                return True
    return False


def follows_from(answer: Answer, step: Step, wrong: Earlier) -> bool:
    """Whether it would be right, if the student's wrong steps were."""
    carried = _carried(step, wrong)
    return carried is not step and _is_near(answer, carried)


def _carried(step: Step, earlier: Earlier) -> Step:
    def theirs(each: Step) -> Step:
        return with_value(each, earlier.get((each.symbol, each.name), each.value))

    with suppress(ArithmeticError, ValueError), np.errstate(all="ignore"):
        return reworked(step, theirs)
    return step


def _is_near(answer: Answer, step: Step) -> bool:
    return abs(answer.value - step.value) <= FAIR_ROUNDING * abs(step.value) + answer.tolerance
