"""The Zipf plot, vocabulary growth and dispersion."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordglass.api.results import DocumentLabel, labels_of, page_of
from wordglass.api.words.asking import WordsPage, WordsParameters
from wordglass.api.workspace import Workspace
from wordglass.counting.laws import Growth, Zipf

STRETCHES = 400
MOST_BORDERS = 150


@dataclass(frozen=True)
class LawPlot:
    rows: Sequence[Sequence[str | float]]
    slope: float | None
    fitted: list[float]
    """The height of the fitted line at each row."""


def _plot(curve: Zipf | Growth) -> LawPlot:
    return LawPlot(list(curve.rows()), curve.law.slope, curve.law.fitted.tolist())


def zipf(workspace: Workspace, asked: WordsParameters) -> LawPlot:
    """Give rank, term, count and their product, at ranks spread along a logarithmic axis."""
    return _plot(Zipf(asked.frequencies(workspace)))


def growth(workspace: Workspace, asked: WordsParameters) -> LawPlot:
    """Give tokens, types and their ratio, at even steps through the text."""
    return _plot(Growth(asked.frequencies(workspace)))


@dataclass(frozen=True)
class WordStrip:
    word: str
    count: int
    range: int
    stretches: list[int]
    """Its count in each of some equal stretches of the text."""


@dataclass(frozen=True)
class DocumentCounts:
    label: DocumentLabel
    counts: list[int]


@dataclass(frozen=True)
class Dispersed:
    strips: list[WordStrip]
    borders: list[float]
    """Where each document starts, as a share of the text, unless there are too many to draw."""
    documents: int
    start: int
    rows: list[DocumentCounts]
    highest: int
    notes: list[str]


def dispersion(workspace: Workspace, asked: WordsPage) -> Dispersed:
    """Show where words fall along the text, and give a page of their counts by document."""
    spread = asked.dispersion(workspace)
    page = page_of(len(spread.documents), asked.start, asked.count)
    rows = slice(page.start, page.stop)
    strips = [
        WordStrip(
            word, int(own.sum()), int((own > 0).sum()), spread.stretches(at, STRETCHES).tolist()
        )
        for at, (word, own) in enumerate(zip(spread.words, spread.counts.T, strict=True))
    ]
    borders = spread.bounds[:-1] / spread.bounds[-1]
    labels = labels_of(workspace.corpus, spread.documents[rows].tolist())
    return Dispersed(
        strips,
        borders.tolist() if len(borders) <= MOST_BORDERS else [],
        len(spread.documents),
        page.start,
        list(map(DocumentCounts, labels, spread.counts[rows].tolist())),
        int(spread.counts.max()),
        spread.notes(),
    )
