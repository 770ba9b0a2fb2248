"""Why is my answer different? Find the causes that give it, and weigh whether that is chance."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Literal

import numpy as np

from wordglass.slices import Slices, finish
from wordglass.teaching.answers import Answer
from wordglass.teaching.chance import POSSIBLE, SURE, belief
from wordglass.teaching.slips import ROUNDING, Cause
from wordglass.working import Step, mark_parting

Causes = tuple[Cause, ...]
Rerun = Callable[[Causes], Step | None]
"""Give the working under these causes' changes, if there is one."""
Finding = Literal["right", "rough", "explained", "perhaps", "unexplained"]

MOST_NAMED, MOST_LISTED = 3, 8
"""In the message, and with their workings."""
_CUTTING_OFF = Cause("cutting off", ROUNDING, is_common=True)


@dataclass(frozen=True)
class Explanation:
    cause: str
    step: Step
    """The working that gives the answer, marked where it parts from the right one."""


@dataclass(frozen=True)
class Diagnosis:
    finding: Finding
    message: str
    explanations: list[Explanation] = field(default_factory=list)
    tried: list[str] = field(default_factory=list)
    """If nothing explains the answer, the causes that lead to some other number."""

    def __repr__(self) -> str:
        return self.message


class Inquiry:
    """What each cause makes of one working. It is kept, so that the next answer costs nothing."""

    def __init__(self, working: Step, causes: Sequence[Cause], *, is_large: bool = False) -> None:
        self.working, self.is_large = working, is_large
        self._outcomes: dict[tuple[str, ...], Step | None] = {(): working}
        # Changes come first, since a slip is made in the working that they lead to.
        self.causes = sorted(causes, key=lambda cause: cause.slip is not None)

    def search(self, answer: Answer, rerun: Rerun) -> Slices:
        """Work out as much as `diagnosis` needs, saying how far it is. It may be started again."""
        if answer.is_right_for(self.working):
            return
        for group, needed in self._groups(answer):
            for done, causes in enumerate(group):
                if _labels(causes) not in self._outcomes:
                    self._outcomes[_labels(causes)] = self._work_out(causes, rerun)
                    label = "Trying other ways" if len(causes) == 1 else "Trying them in pairs"
                    yield label, done / len(group)
            if answer.matches(self.working.value) or self._believed(answer, group, needed):
                return

    def diagnosis(self, answer: Answer, rerun: Rerun) -> Diagnosis:
        finish(self.search(answer, rerun))
        if answer.is_right_for(self.working):
            return Diagnosis("right", f"{answer.written} is right.")
        if answer.matches(self.working.value):
            return self._rough(answer)
        matches = (self._believed(answer, *each) for each in self._groups(answer))
        found = next(filter(None, matches), [])
        exact = self._exact(answer, found)
        # A count, or a fraction, that one other formula gives exactly is no rounding's luck.
        is_plain = any(len(causes) == 1 and causes[0].kind != ROUNDING for causes in exact)
        is_miscount = not self.working.formula and abs(answer.value - self.working.value) == 1
        if (is_plain or belief(answer, found) >= SURE) and not is_miscount:
            return self._naming("explained", answer.written + " is what {} gives.", exact or found)
        if answer.cuts_off(self.working.value) and belief(answer, [(_CUTTING_OFF,)]) >= SURE:
            message = f"{answer.written} is the right answer cut short. Round it instead."
            return Diagnosis("explained", message)
        if found:
            doubt = "But that could be chance" + (
                ": give more digits, or the sum itself." if answer.tolerance else "."
            )
            doubt = "But it could be a miscount." if is_miscount else doubt
            named = self._naming("perhaps", answer.written + " would fit {}.", exact or found)
            return replace(named, message=f"{named.message} {doubt}")
        return self._unexplained(answer)

    def _groups(self, answer: Answer) -> Iterator[tuple[list[Causes], float]]:
        """Single causes, then pairs, and last the pairs with early rounding, which blurs a value.

        Each group comes with the belief that a match in it needs to end the search. A pair is left
        out if the answer has too few digits for it to be believed.
        """
        if self.is_large and not answer.matches(self.working.value):
            yield [(cause,) for cause in self.causes if not cause.is_slow], SURE
        yield [(cause,) for cause in self.causes], 0
        pairs = [pair for pair in self._pairs if belief(answer, [pair]) >= POSSIBLE]
        for is_rounded in (False, True):
            yield [pair for pair in pairs if (pair[1].kind == ROUNDING) == is_rounded], 0

    def _believed(self, answer: Answer, group: list[Causes], needed: float) -> list[Causes]:
        found = self._matching(answer, group)
        return found if belief(answer, found) >= needed else []

    @cached_property
    def _pairs(self) -> list[Causes]:
        return [pair for pair in combinations(self.causes, 2) if self._go_together(*pair)]

    def _go_together(self, first: Cause, second: Cause) -> bool:
        if first.kind == second.kind or not (first.pairs and second.pairs):
            return False
        if self.is_large and second.changes and (first.is_slow or second.is_slow):
            return False
        # A change may matter only beside another, as a log base does once there is a log.
        return bool(second.changes) or self._differs((first,))

    def _work_out(self, causes: Causes, rerun: Rerun) -> Step | None:
        *earlier, last = causes
        # A slip may divide by 0, or be in a step that cannot be worked again. It is then no cause.
        try:
            with np.errstate(all="ignore"):
                if last.slip is None:
                    return rerun(causes)
                before = self._outcomes[_labels(tuple(earlier))]
                return before and last.slip(before)
        except (ArithmeticError, ValueError):
            return None

    def _differs(self, causes: Causes) -> bool:
        """Whether each of the causes has a part in making the number another."""
        outcome = self._outcomes[_labels(causes)]
        fewer = (self._outcomes[_labels(each)] for each in combinations(causes, len(causes) - 1))
        return outcome is not None and not any(
            each and math.isclose(outcome.value, each.value, rel_tol=1e-9) for each in fewer
        )

    def _outcome(self, causes: Causes) -> Step:
        return self._outcomes[_labels(causes)] or self.working

    def _matching(self, answer: Answer, group: list[Causes]) -> list[Causes]:
        """List the causes that give the answer, likeliest first, with one rounding at most."""
        found = [c for c in group if answer.matches(self._outcome(c).value) and self._differs(c)]
        found.sort(key=lambda causes: -belief(answer, [causes]))
        roundings = [causes for causes in found if causes[-1].kind == ROUNDING]
        return [causes for causes in found if causes not in roundings[1:]]

    def _exact(self, answer: Answer, found: list[Causes]) -> list[Causes]:
        return [causes for causes in found if answer.equals(self._outcome(causes).value)]

    def _naming(self, finding: Finding, sentence: str, found: list[Causes]) -> Diagnosis:
        explanations = [
            Explanation(" with ".join(_labels(causes)), self._marked(self._outcome(causes)))
            for causes in found[:MOST_LISTED]
        ]
        first, *others = (each.cause for each in explanations[:MOST_NAMED])
        message = sentence.replace("{}", first)
        if others:
            message += (
                f" So {'does' if finding == 'explained' else 'would'} {', or '.join(others)}."
            )
        return Diagnosis(finding, message, explanations)

    def _marked(self, outcome: Step) -> Step:
        is_marked = any(step.parts_here for step in outcome.walk())
        marked = outcome if is_marked else mark_parting(outcome, self.working)
        return marked.mapped(lambda step: replace(step, spans=()))

    def _rough(self, answer: Answer) -> Diagnosis:
        """A short answer that fits the right one may yet be just what something else gives."""
        message = f"{answer.written} agrees as far as it goes. Give three significant digits."
        singles: list[Causes] = [(cause,) for cause in self.causes if cause.kind != ROUNDING]
        if exact := self._exact(answer, self._matching(answer, singles)):
            return self._naming("rough", message + " It is also exactly what {} gives.", exact[:1])
        return Diagnosis("rough", message)

    def _unexplained(self, answer: Answer) -> Diagnosis:
        tried = (
            "early rounding" if cause.kind == ROUNDING else cause.label
            for cause in self.causes
            if self._differs((cause,))
        )
        advice = "" if answer.is_precise or not answer.tolerance else " More digits might tell."
        message = f"None of the usual causes gives {answer.written}.{advice}"
        return Diagnosis("unexplained", message, tried=list(dict.fromkeys(tried)))


def _labels(causes: Causes) -> tuple[str, ...]:
    return tuple(cause.label for cause in causes)
