"""The script that reproduces what a view has on screen."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from wordglass.api.door import parameters_of
from wordglass.api.scripts.documents import file_for, write_corpus
from wordglass.api.scripts.notebook import notebook_of
from wordglass.api.scripts.script import CORPUS, Script, ScriptCell
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError

Writer = Callable[[Script, Workspace, Any], None]
"""Given an operation's parameters, it adds the statements that show the operation's result."""

VIEWS = (
    *("words", "patterns", "collocations", "tfidf", "similarity", "next_word", "tags"),
    *("extract", "search", "spelling", "relevance", "exercises"),
)
"""The modules that have `WRITERS`, by operation. A view's picture comes before its workings."""

READY = "import numpy\nimport numpy as np\nimport wordglass"


@dataclass(frozen=True)
class OnScreen:
    operation: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class ViewScriptParameters:
    questions: list[OnScreen]
    title: str = "Wordglass"
    code: str | None = None
    """The Python view's own code, which stands in for the questions."""


@dataclass(frozen=True)
class ViewScript:
    script: str
    notebook: str
    on_corpus: str
    """The script less the documents, for where `corpus` is ready."""
    file: str | None
    """Where the documents are read from: "" if they are in the script, None if it needs none."""


def writers() -> dict[str, Writer]:
    modules = (import_module(f"wordglass.api.scripts.{view}") for view in VIEWS)
    return {name: writer for module in modules for name, writer in module.WRITERS.items()}


def view_script(workspace: Workspace, asked: ViewScriptParameters) -> ViewScript:
    """Write the Python for the questions that a view and its working have asked."""
    script = Script()
    if asked.code is None:
        _write_answers(script, workspace, asked.questions)
    else:
        script.add(asked.code.strip("\n"))
    cells = [cell for cell in script.cells if cell != ScriptCell()]
    on_corpus = _joined(script.imports(), *(cell.source(printed=True) for cell in cells))

    reading, file = Script(sharing=script), None
    if asked.code is not None or _reads_corpus(on_corpus):
        write_corpus(reading, workspace.corpus, file := file_for(workspace.corpus))
    imports = script.imports() if asked.code is None else f"{READY}\n{script.imports()}"
    opening = _joined(imports, reading.cells[0].source(printed=True)).rstrip()
    return ViewScript(
        _joined(opening, *(cell.source(printed=True) for cell in cells)),
        notebook_of(asked.title, file, [opening, *(cell.source(printed=False) for cell in cells)]),
        on_corpus,
        file,
    )


def _write_answers(script: Script, workspace: Workspace, questions: list[OnScreen]) -> None:
    known = writers()
    found = [question for question in questions if question.operation in known]
    if not found:
        raise InputError("This view has no result yet, so there is nothing to write a script for.")
    for question in sorted(found, key=lambda question: list(known).index(question.operation)):
        parameters = parameters_of(question.operation, question.parameters)
        known[question.operation](script, workspace, parameters)


def _reads_corpus(source: str) -> bool:
    names = (node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name))
    return CORPUS.text in names


def _joined(*pieces: str) -> str:
    return "\n\n".join(filter(None, pieces)) + "\n"
