"""Why a document is where it is, and the working of each number of the Search view."""

from dataclasses import dataclass

from wordglass.api.results import Derivation, DocumentLabel, Working, labels_of, working_of
from wordglass.api.search.asking import IndexParameters, SearchParameters
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError
from wordglass.search.models import MODELS
from wordglass.search.naming import document_called
from wordglass.search.passages import Passage
from wordglass.search.reasons import TermGap
from wordglass.vectors.counts import named

GAPS_LISTED = 50


@dataclass(frozen=True)
class WhyParameters(SearchParameters):
    name: str = ""
    """A document's name or number, or part of its name. By default, the first that is no hit."""


@dataclass(frozen=True)
class WhyNot:
    label: DocumentLabel
    passage: Passage
    sentences: list[str]
    rank: int | None
    score: float
    leader: DocumentLabel | None
    leader_score: float
    terms: list[TermGap]


def why(workspace: Workspace, asked: WhyParameters) -> WhyNot:
    """Say why a document is missing from the hits, or is not the first."""
    corpus, ranking = workspace.corpus, asked.ranking(workspace)
    if asked.name.strip():
        document = document_called(corpus, asked.name)
    else:
        is_missed = not ranking.is_hit.all()
        document = int(ranking.is_hit.argmin() if is_missed else ranking.documents[-1])
    reasons = ranking.why(document)
    leader = reasons.leader
    return WhyNot(
        labels_of(corpus, [document])[0],
        ranking.passage(document),
        reasons.sentences,
        reasons.rank,
        reasons.score,
        None if leader is None else labels_of(corpus, [leader])[0],
        0 if leader is None else ranking.all_scores.item(leader),
        reasons.terms[:GAPS_LISTED],
    )


@dataclass(frozen=True, kw_only=True)
class SearchScoreCell(SearchParameters):
    document: int
    term: str | None = None


def score_working(workspace: Workspace, cell: SearchScoreCell) -> Working:
    """Show how a document's score, or one term's part of it, is worked out."""
    step = cell.ranking(workspace).working(cell.document, cell.term)
    where = named(workspace.corpus, cell.document)
    title = f"What “{cell.term}” adds to {where}" if cell.term else f"Score of {where}"
    derivation = Derivation(MODELS[cell.model].label, step)
    return working_of(workspace, "search.working", cell, title, derivation)


@dataclass(frozen=True, kw_only=True)
class SearchWeightCell(SearchParameters):
    term: str


def weight_working(workspace: Workspace, cell: SearchWeightCell) -> Working:
    """Show where a term's weight in the query comes from."""
    query = cell.ranking(workspace).query
    query.check_term(cell.term)
    title, step = f"Weight of “{cell.term}” in the query", query.working(cell.term)
    return working_of(workspace, "search.weight", cell, title, Derivation("", step))


@dataclass(frozen=True, kw_only=True)
class SearchNodeCell(SearchParameters):
    node: int
    """Counted from the root, each node before its children."""


def node_working(workspace: Workspace, cell: SearchNodeCell) -> Working:
    """Show which documents pass a node of a Boolean query."""
    tree = cell.ranking(workspace).tree
    nodes = list(tree.walk()) if tree else []
    if not 0 <= cell.node < len(nodes):
        raise InputError("The query has no such node.")
    step = nodes[cell.node][1].working()
    return working_of(workspace, "search.node", cell, step.name, Derivation("", step))


@dataclass(frozen=True, kw_only=True)
class IndexCell(IndexParameters):
    term: str
    document: int | None = None


def count_working(workspace: Workspace, cell: IndexCell) -> Working:
    """Show what a term's document frequency, or its count in one document, has counted."""
    step = cell.engine(workspace).index.working(cell.term, cell.document)
    return working_of(workspace, "search.count", cell, step.name, Derivation("", step))
