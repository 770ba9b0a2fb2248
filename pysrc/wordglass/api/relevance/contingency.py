"""The retrieved/relevant table, for any view that finds things."""

from dataclasses import dataclass

from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.workspace import Workspace
from wordglass.evaluation.contingency import SCORES, Contingency


@dataclass(frozen=True)
class ContingencyParameters:
    counts: Contingency
    verb: str = "retrieved"


@dataclass(frozen=True)
class NamedScore:
    name: str
    label: str
    value: float


@dataclass(frozen=True)
class ContingencyScores:
    scores: list[NamedScore]
    notes: list[str]


def table(workspace: Workspace, asked: ContingencyParameters) -> ContingencyScores:
    scores = asked.counts.scores().items()
    named = [NamedScore(name, SCORES[name].label, value) for name, value in scores]
    return ContingencyScores(named, asked.counts.notes(asked.verb))


@dataclass(frozen=True)
class ContingencyCell(ContingencyParameters):
    score: str = "f"


def working(workspace: Workspace, cell: ContingencyCell) -> Working:
    step = cell.counts.working(cell.score, cell.verb)
    title = f"{SCORES[cell.score].label} of what was {cell.verb}"
    return working_of(workspace, "relevance.table.working", cell, title, Derivation("", step))
