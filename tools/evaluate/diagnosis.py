"""How often “Why is my answer different?” finds a cause that is there, and one that is not."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from wordglass.api.teaching.exercises import Exercise, exercises
from wordglass.api.teaching.topics import TOPICS
from wordglass.teaching.diagnosis import Diagnosis
from wordglass.teaching.slips import ROUNDING

DIGITS = (2, 3, 4)
GUESSES = 20


def _diagnosis(exercise: Exercise, value: float, digits: int) -> Diagnosis:
    case = exercise.case
    return case.diagnosis(exercise.subject, case.working, f"{value:.{digits - 1}e}")


def _mistakes(exercise: Exercise) -> Iterator[tuple[str, float]]:
    """Give what each single cause makes of the answer, where that is at least 1% off."""
    case, subject, right = exercise.case, exercise.subject, exercise.case.working
    for cause in case.inquiry(subject, right).causes:
        with suppress(ArithmeticError, ValueError):
            step = cause.slip(right) if cause.slip else case.rerun(subject, right, (cause,))
            if step and cause.kind != ROUNDING and abs(step.value / right.value - 1) > 0.01:
                yield cause.label, step.value


def report(folder: str | None, split: str) -> str:
    """It draws one question of each kind, and reads no data."""
    random, found = Random(split), Counter[tuple[int, str, str]]()
    for topic in TOPICS:
        [exercise] = exercises([topic], seed=split).exercises
        for digits in DIGITS:
            for label, value in _mistakes(exercise):
                said = _diagnosis(exercise, value, digits)
                is_named = label in [each.cause for each in said.explanations]
                found[digits, "cause", said.finding if is_named else "other"] += 1
            for _ in range(GUESSES):
                value = exercise.case.working.value * 10 ** random.uniform(-1, 1)
                found[digits, "guess", _diagnosis(exercise, value, digits).finding] += 1

    def share(digits: int, kind: str, finding: str) -> str:
        total = sum(count for key, count in found.items() if key[:2] == (digits, kind))
        return f"{found[digits, kind, finding] / total:.1%} of {total:,}"

    lines = [
        "| Digits typed | A true cause is named outright | or as possible "
        "| A random number is given a cause outright | or as possible |",
        "| --- | --- | --- | --- | --- |",
    ]
    for digits in DIGITS:
        shares = (share(digits, k, f) for k in ("cause", "guess") for f in ("explained", "perhaps"))
        lines.append(f"| {digits} | {' | '.join(shares)} |")
    return "\n".join(lines)
