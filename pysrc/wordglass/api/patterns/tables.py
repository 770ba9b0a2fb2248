"""The tables that can be exported."""

from dataclasses import replace

from wordglass.api.exports import Export, whole
from wordglass.api.patterns.marks import MarkedQuery
from wordglass.api.patterns.search import CapturesParameters
from wordglass.api.workspace import Workspace
from wordglass.patterns.captures import Captures, Tally
from wordglass.writing import Table


def _captures(workspace: Workspace, asked: CapturesParameters) -> Table:
    return whole((Tally if asked.tally else Captures)(asked.hits(workspace)))


def _judged(workspace: Workspace, asked: MarkedQuery) -> Table:
    judged = asked.judged(workspace, asked.hits(workspace))
    groups = {
        "right": judged.hits[judged.is_right],
        "wrong": judged.hits[judged.is_wrong],
        "missed": judged.missed,
    }
    header = [*judged.missed.header(), "verdict"]
    return header, (
        [*row, verdict]
        for verdict, lines in groups.items()
        for row in replace(lines, captures={}).rows()
    )


TABLES = {
    "patterns.lines": Export(
        "patterns.lines", "The concordance", lambda space, asked: whole(asked.chosen(space))
    ),
    "patterns.captures": Export("patterns.captures", "The table of captures", _captures),
    "patterns.marks": Export("patterns.judge", "The marked lines", _judged),
    "patterns.proposals": Export(
        "patterns.propose",
        "The proposed patterns",
        lambda space, asked: whole(asked.proposals(space)),
    ),
}
