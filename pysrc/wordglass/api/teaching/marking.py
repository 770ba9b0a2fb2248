"""Mark a student's answers, and a class's answer codes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordglass.api.results import Rows
from wordglass.api.teaching.exercises import Exercise, Worksheet, folded
from wordglass.api.workspace import Workspace
from wordglass.display import Cell
from wordglass.errors import InputError
from wordglass.teaching.answers import answer_of
from wordglass.teaching.checking import earns_mark
from wordglass.teaching.codes import Attempt, attempt_of, codes_in

Answers = Mapping[str, Sequence[str]]


def typed_for(exercise: Exercise, answers: Answers) -> tuple[str, ...]:
    """Give what was typed for each step that is asked, be it nothing."""
    return (*answers.get(exercise.key, ()), *[""] * len(exercise.asked))[: len(exercise.asked)]


def marks_for(exercise: Exercise, answers: Sequence[str]) -> list[bool]:
    marks = []
    accepted: dict[tuple[str, str], float] = {}
    for step, typed in zip(exercise.asked, answers, strict=True):
        try:
            answer = answer_of(typed, step.value)
        except InputError:
            marks.append(False)
            continue
        marks.append(earns_mark(answer, step, accepted))
        if marks[-1]:
            accepted[step.symbol, step.name] = answer.value
    return marks


def percentage(*questions: Sequence[bool]) -> float:
    """Every question counts alike, and so does every step of one."""
    shares = [sum(marks) / len(marks) for marks in questions]
    return round(100 * sum(shares) / len(shares), 1) if shares else 0.0


def worksheet_of(attempt: Attempt) -> Worksheet:
    worksheet = Worksheet(attempt.questions, attempt.seed, attempt.student)
    if attempt.answers.keys() - {exercise.key for exercise in worksheet.exercises}:
        raise InputError(
            "The answer code is for questions that this version of Wordglass does not draw. "
            "Use the version that made it."
        )
    return worksheet


@dataclass(frozen=True)
class Submission:
    name: str
    text: str
    """Any text that has answer codes in it."""


@dataclass(frozen=True)
class MarkParameters:
    submissions: list[Submission]


@dataclass(frozen=True)
class _Marked:
    source: str
    attempt: Attempt
    marks: list[list[bool]]
    problem: str = ""

    @property
    def set(self) -> tuple[str, ...]:
        return folded(self.attempt.seed), *self.attempt.questions


def _marked(source: str, code: str) -> _Marked:
    attempt = Attempt([], "", "", {})
    try:
        attempt = attempt_of(code)
        exercises = worksheet_of(attempt).exercises
    except InputError as error:
        return _Marked(source, attempt, [], str(error))
    return _Marked(
        source, attempt, [marks_for(e, typed_for(e, attempt.answers)) for e in exercises]
    )


def _so_far() -> dict[tuple[str, str], _Marked]:
    return {}


def _all_marked(workspace: Workspace, submissions: list[Submission]) -> list[_Marked]:
    codes = [(each.name, code) for each in submissions for code in codes_in(each.text) or [""]]
    marked = workspace.kept(_so_far)
    for done, code in enumerate(codes):
        if code not in marked:
            marked[code] = _marked(*code)
            workspace.advance([("Marking", done / len(codes))])
    return [marked[code] for code in codes]


def mark(workspace: Workspace, asked: MarkParameters) -> Rows:
    """Give a row for each code. One that cannot be marked has no score, and a note on why."""
    found = _all_marked(workspace, asked.submissions)
    readable = [each for each in found if not each.problem]
    if not readable:
        raise InputError(found[0].problem if found else "There is no answer code.")
    [(usual, _)] = Counter(each.set for each in readable).most_common(1)
    students = Counter(folded(each.attempt.student) for each in readable)
    columns = list(enumerate(usual[1:], 1))

    def note(each: _Marked) -> str:
        student = folded(each.attempt.student)
        remarks = {
            "Other questions or another seed than most have.": each.set != usual,
            "No name.": not student,
            "This name is on more than one code.": student and students[student] > 1,
        }
        return each.problem or " ".join(remark for remark, holds in remarks.items() if holds)

    def row(each: _Marked) -> Sequence[Cell]:
        steps = [mark for marks in each.marks for mark in marks]
        totals = ["", "", ""] if each.problem else [percentage(*each.marks), sum(steps), len(steps)]
        is_usual = not each.problem and each.set[1:] == usual[1:]
        parts = map(percentage, each.marks) if is_usual else [""] * len(columns)
        return [each.attempt.student, *totals, *parts, each.attempt.seed, each.source, note(each)]

    questions = (f"{number} {topic}" for number, topic in columns)
    header = ["student", "score", "right", "steps", *questions, "seed", "source", "note"]
    notes = [f"{each.source}: {each.problem}" for each in found if each.problem]
    return Rows(header, list(map(row, found)), len(found), notes)
