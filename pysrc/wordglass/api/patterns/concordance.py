"""A query's concordance, and the trees that its hits stand in."""

from dataclasses import dataclass, replace

import numpy as np

from wordglass.api.patterns.lines import LinesPage, LinesParameters, lines_of
from wordglass.api.patterns.marks import MarkedQuery
from wordglass.api.patterns.search import PatternQuery, beside_translations
from wordglass.api.results import page_of
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError, choose
from wordglass.patterns.captures import Tally
from wordglass.patterns.lines import Concordance
from wordglass.patterns.trees import trees_of

MOST_NODES = 2000
SELECTIONS = {
    "hits": "All hits",
    "unmarked": "Hits not marked yet",
    "right": "Right hits",
    "wrong": "Wrong hits",
    "missed": "Missed",
}


@dataclass(frozen=True, kw_only=True)
class ConcordanceParameters(MarkedQuery, LinesParameters):
    parallel: bool | None = None
    """Whether the texts are translations of one another. With None, their look decides."""
    only: list[str] | None = None
    """The values of one row of the tally."""
    show: str = "hits"

    def chosen(self, workspace: Workspace) -> Concordance:
        found = self.hits(workspace)
        if self.only is not None:
            found = workspace.kept(Tally.lines, workspace.kept(Tally, found), *self.only)
        choose(SELECTIONS, self.show, "selection of lines")
        if self.show != "hits":
            judged = self.judged(workspace, found)
            found = {
                "unmarked": judged.unmarked,
                "right": found[judged.is_right],
                "wrong": found[judged.is_wrong],
                "missed": judged.missed,
            }[self.show]
        return beside_translations(workspace, self.arranged(workspace, found), self.parallel)


def lines(workspace: Workspace, asked: ConcordanceParameters) -> LinesPage:
    found = asked.chosen(workspace)
    page = page_of(len(found), asked.start, asked.count)
    shown = found[page.start : page.stop]
    drawn = lines_of(workspace, shown, asked.sort)
    if asked.marks:
        judged = asked.judged(workspace, shown)
        marks = zip(drawn, judged.is_right.tolist(), judged.is_wrong.tolist(), strict=True)
        drawn = [replace(line, verdict=r) if r or wrong else line for line, r, wrong in marks]
    return LinesPage(page.start, len(found), drawn)


@dataclass(frozen=True, kw_only=True)
class TreeParameters(PatternQuery):
    number: int = 0


@dataclass(frozen=True)
class DrawnNode:
    label: str
    parent: int | None
    is_hit: bool


@dataclass(frozen=True)
class DrawnTree:
    number: int
    total: int
    have_hits: bool
    """Whether those are the trees that have a hit. If none has, they are all the trees."""
    brackets: str
    nodes: list[DrawnNode]


def tree(workspace: Workspace, asked: TreeParameters) -> DrawnTree:
    trees = workspace.kept(trees_of, workspace.corpus)
    if not trees:
        raise InputError("These documents have no trees. Open or paste some, as in (NP (N tea)).")
    hits = asked.hits(workspace) if asked.query.strip() else asked.hits(workspace)[:0]
    edges = np.array([(each.tokens.start, each.tokens.stop) for each in trees]).T
    hit = np.flatnonzero(
        hits.ends.searchsorted(edges[0], "right") < hits.firsts.searchsorted(edges[1])
    )
    rows = hit.tolist() or range(len(trees))
    [number] = page_of(len(rows), asked.number, 1)
    nodes = trees[rows[number]].nodes()
    if len(nodes) > MOST_NODES:
        raise InputError(f"This tree has {len(nodes):,} nodes, and {MOST_NODES:,} can be drawn.")

    def is_hit(token: int | None) -> bool:
        return token is not None and bool(((hits.firsts <= token) & (token < hits.ends)).any())

    drawn = [DrawnNode(node.label, node.parent, is_hit(node.token)) for node in nodes]
    return DrawnTree(number, len(rows), bool(len(hit)), trees[rows[number]].brackets, drawn)
