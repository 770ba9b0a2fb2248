"""The operations on any working: why an answer differs from it, and the code behind it."""

from dataclasses import asdict, dataclass
from typing import Any

from wordglass.api.door import parameters_of, working_from
from wordglass.api.teaching.inquiries import diagnosis_of
from wordglass.api.teaching.subjects import Subject
from wordglass.api.workspace import Workspace
from wordglass.corpus import Corpus
from wordglass.teaching.diagnosis import Diagnosis
from wordglass.teaching.source import StepSource, source_of


@dataclass(frozen=True)
class NamedWorking:
    operation: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class AnswerParameters(NamedWorking):
    answer: str


def diagnose_answer(workspace: Workspace, asked: AnswerParameters) -> Diagnosis:
    """Say whether an answer is right, and if not, what gives it."""
    if asked.operation == "teaching.solution":
        exercise = parameters_of(asked.operation, asked.parameters).exercise()
        return diagnosis_of(exercise.subject, asked.answer)
    return diagnosis_of(_subject(workspace, asked), asked.answer)


def _subject(workspace: Workspace, asked: NamedWorking) -> Subject:
    complete = asdict(parameters_of(asked.operation, asked.parameters))
    return Subject(workspace, asked.operation, complete)


def diagnose(answer: str, corpus: Corpus, operation: str, /, **parameters: Any) -> Diagnosis:
    """Find what gives `answer` in place of the number that an operation's working ends in.

    >>> corpus = Corpus.from_texts(["war is peace", "freedom is slavery"])
    >>> diagnose("0.100", corpus, "tfidf.working", term="war", document=0)
    0.100 is what log base 10 gives.
    """
    return diagnose_answer(Workspace(corpus), AnswerParameters(operation, parameters, answer))


@dataclass(frozen=True)
class WorkingSource:
    sources: list[StepSource]


def source(workspace: Workspace, asked: NamedWorking) -> WorkingSource:
    """Give the Python that works out each step."""
    found = working_from(workspace, asked.operation, asked.parameters)
    return WorkingSource(source_of(*(each.step for each in found.derivations)))
