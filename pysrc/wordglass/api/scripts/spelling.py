"""The Python of “Did you mean” and of the edit-distance table."""

from wordglass.api.scripts.literals import Code
from wordglass.api.scripts.script import CORPUS, Script
from wordglass.api.scripts.search import engine_of
from wordglass.api.spelling import correcting
from wordglass.api.workspace import Workspace
from wordglass.search.spelling.corrections import Corrections
from wordglass.search.spelling.distance import EditTable, edit_distance
from wordglass.search.spelling.queries import did_you_mean
from wordglass.search.spelling.speller import Speller, speller


def respelling(script: Script, workspace: Workspace, asked: correcting.RespellParameters) -> None:
    if correcting.query(workspace, asked).corrections:
        index = engine_of(script, asked).dot("index")
        script.show(script.call(did_you_mean, index, asked.query).dot("query"))


def _candidates(script: Script, workspace: Workspace, asked: correcting.SpellingParameters) -> Code:
    typed = asked.corrections(workspace).typed
    return script.let(
        "candidates", script.call(Speller.corrections, script.call(speller, CORPUS), typed)
    )


def _table(script: Script, workspace: Workspace, asked: correcting.SpellingParameters) -> Code:
    own, lang = asked.table(workspace), workspace.corpus.lang
    return script.let(
        "edits", script.call(edit_distance, own.typed, own.word, asked.costs, lang=lang)
    )


def word(script: Script, workspace: Workspace, asked: correcting.SpellingParameters) -> None:
    script.show(_candidates(script, workspace, asked))
    script.show(_table(script, workspace, asked))


def score_working(
    script: Script, workspace: Workspace, cell: correcting.SpellingParameters
) -> None:
    script.show(script.call(Corrections.working, _candidates(script, workspace, cell), cell.word))


def cell_working(script: Script, workspace: Workspace, cell: correcting.EditCell) -> None:
    table = _table(script, workspace, cell)
    script.show(script.call(EditTable.working, table, cell.row, cell.column))


WRITERS = {
    "spelling.query": respelling,
    "spelling.word": word,
    "spelling.score": score_working,
    "spelling.cell": cell_working,
}
