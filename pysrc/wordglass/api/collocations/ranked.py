"""Pages of ranked collocations and of word preferences."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordglass.api.collocations.asking import CollocationParameters
from wordglass.api.results import page_of
from wordglass.api.words.contrasts import Contrasted, contrasted
from wordglass.api.workspace import Workspace
from wordglass.counting.cooccurrences import Neighbours

BY_CHANCE = "None occurs more often than chance would have it, so all are listed."


@dataclass(frozen=True, kw_only=True)
class CollocationPage(CollocationParameters):
    start: int = 0
    count: int = 32


@dataclass(frozen=True)
class RankedCollocations:
    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]
    """The words, the count, the expected count and the score."""
    start: int
    total: int
    highest: float
    word: str
    """The word that a window is around."""
    notes: list[str]


def ranked(workspace: Workspace, asked: CollocationPage) -> RankedCollocations:
    """Rank all the pairs, triples or neighbours, and give a page of them."""
    table = asked.collocations(workspace)
    page = page_of(len(table), asked.start, asked.count)
    return RankedCollocations(
        table.header(),
        list(table.rows(table.order[page.start : page.stop])),
        page.start,
        len(table),
        float(table.scores[0]) if len(table) else 0,
        table.found.word if isinstance(table.found, Neighbours) else "",
        table.notes() or [BY_CHANCE] * (asked.attracted != table.attracted),
    )


def preferences(workspace: Workspace, asked: CollocationPage) -> Contrasted:
    """Give a page of the neighbours that prefer each of two words."""
    return contrasted(asked.preferences(workspace), asked.start, asked.count)
