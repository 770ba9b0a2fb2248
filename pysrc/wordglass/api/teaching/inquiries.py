"""Hold an answer against a subject's working, or one step of it."""

from functools import partial

from wordglass.api.teaching.subjects import Subject
from wordglass.api.teaching.ways import ways_to
from wordglass.teaching.answers import answer_of
from wordglass.teaching.diagnosis import Causes, Diagnosis, Inquiry
from wordglass.teaching.reworking import counterpart
from wordglass.teaching.slips import LOG, slips_in
from wordglass.working import Step


class Case:
    """One working, with the inquiries into its steps so far. It holds on to no corpus."""

    def __init__(self, subject: Subject) -> None:
        self._ways = ways_to(subject.operation)
        self.working = self._ways.step(subject)
        self._causes = list(self._ways.causes(subject))
        self._inquiries: dict[tuple[str, str], Inquiry] = {}
        self._reruns: dict[tuple[str, ...], Step] = {}

    def inquiry(self, subject: Subject, step: Step) -> Inquiry:
        if (step.symbol, step.name) not in self._inquiries:
            # Where the base is a parameter, it may be in sums that a slip could not reach.
            own = {cause.kind for cause in self._causes} & {LOG}
            causes = [*self._causes, *(each for each in slips_in(step) if each.kind not in own)]
            inquiry = Inquiry(step, causes, is_large=subject.is_large)
            self._inquiries[step.symbol, step.name] = inquiry
        return self._inquiries[step.symbol, step.name]

    def rerun(self, subject: Subject, step: Step, causes: Causes) -> Step | None:
        labels = tuple(cause.label for cause in causes)
        if labels not in self._reruns:
            changes = {key: value for cause in causes for key, value in cause.changes.items()}
            self._reruns[labels] = self._ways.step(subject.changed(changes))
        other = self._reruns[labels]
        # The probability 0 stands in for what is infinite, and is no such value itself.
        if not other.value and other.symbol != self.working.symbol and other.symbol == "P":
            return None
        return counterpart(step, self.working, other)

    def diagnosis(self, subject: Subject, step: Step, typed: str) -> Diagnosis:
        answer, rerun = answer_of(typed, step.value), partial(self.rerun, subject, step)
        return self.inquiry(subject, step).diagnosis(answer, rerun)


def _cases() -> dict[str, Case]:
    return {}


def diagnosis_of(subject: Subject, typed: str) -> Diagnosis:
    """Diagnose in slices, between which the case is kept in the subject's workspace."""
    workspace = subject.workspace
    cases = workspace.kept(_cases)
    if subject.key not in cases:
        cases.clear()
        cases[subject.key] = Case(subject)
    case = cases[subject.key]
    step = case.working
    answer, rerun = answer_of(typed, step.value), partial(case.rerun, subject, step)
    for progress in case.inquiry(subject, step).search(answer, rerun):
        # The variants' own results would push it out.
        workspace.kept(_cases).update(cases)
        workspace.advance([progress])
    return case.diagnosis(subject, step, typed)
