"""Whether the answer to a step earns its mark."""

from collections.abc import Mapping
from contextlib import suppress

from wordglass.teaching.answers import Answer
from wordglass.teaching.reworking import reworked, with_value
from wordglass.teaching.slips import roundings_in
from wordglass.working import Step

FAIR_ROUNDING = 0.01
"""The share by which rounding on the way may move an answer that is still taken as right."""


def earns_mark(answer: Answer, step: Step) -> bool:
    """It does if it is right, or is what a careful person gets from rounded earlier steps."""
    if answer.equals(step.value):
        return True
    if not answer.is_precise:
        return False
    if answer.matches(step.value):
        return True
    if not _is_near(answer, step):
        return False
    for cause in roundings_in(step):
        with suppress(ArithmeticError, ValueError):
            if cause.slip and answer.matches(cause.slip(step).value):
                return True
    return False


def follows_from(answer: Answer, step: Step, own: Mapping[tuple[str, str], float]) -> bool:
    """Whether it is right for the student's `own` values of earlier steps, by symbol and name."""

    def theirs(each: Step) -> Step:
        return with_value(each, own.get((each.symbol, each.name), each.value))

    with suppress(ArithmeticError, ValueError):
        carried = reworked(step, theirs)
        return carried is not step and _is_near(answer, carried)
    return False


def _is_near(answer: Answer, step: Step) -> bool:
    return abs(answer.value - step.value) <= FAIR_ROUNDING * abs(step.value) + answer.tolerance
