"""The tables that the Exercises view exports."""

from wordglass.api.exports import unpaged
from wordglass.api.teaching.sheets import Sheet
from wordglass.writing import Table


def _answers(sheet: Sheet) -> Table:
    return ("question", "title", "step", "answer", "mark"), (
        (number, question.title, step.name, step.typed, step.mark)
        for number, question in enumerate(sheet.questions, 1)
        for step in question.steps
        if step.at is not None
    )


TABLES = {
    "teaching.answers": unpaged("teaching.sheet", "Your answers", _answers),
    "teaching.marks": unpaged("teaching.mark", "The class’s marks", lambda t: (t.header, t.rows)),
}
