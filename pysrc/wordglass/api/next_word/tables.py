"""The tables that can be exported."""

from collections.abc import Iterable
from math import inf

from wordglass.api.exports import MOST_CELLS, Export, whole
from wordglass.api.next_word.chain import PerplexityParameters
from wordglass.api.next_word.comparison import CompareParameters
from wordglass.api.next_word.overfitting import OverfittingParameters
from wordglass.api.next_word.suggest import SuggestParameters
from wordglass.api.workspace import Workspace
from wordglass.display import Cell
from wordglass.writing import Row, Table


def as_written(row: Iterable[Cell]) -> Row:
    """Infinity is written as text, because JSON has no such number."""
    return ["inf" if cell == inf else cell for cell in row]


def _suggestions(workspace: Workspace, asked: SuggestParameters) -> Table:
    return whole(asked.model(workspace).suggest(asked.after, MOST_CELLS, complete=asked.complete))


def _forms(workspace: Workspace, asked: PerplexityParameters) -> Table:
    chains = asked.chains(workspace)
    return ("form", *chains[asked.order].header()), (
        (chain.label, *row) for chain in chains.values() for row in chain.rows()
    )


def _preferences(workspace: Workspace, asked: CompareParameters) -> Table:
    """The last row is for the whole of the two texts."""
    comparison = asked.model(workspace).compare(asked.first, asked.second)
    return comparison.header(), [*comparison.rows(), comparison.row(comparison.whole)]


def _curves(workspace: Workspace, asked: OverfittingParameters) -> Table:
    plot = asked.plot(workspace)
    return plot.header(), map(as_written, plot.rows())


TABLES = {
    "next_word.suggestions": Export("suggest", "Every next word", _suggestions),
    "next_word.factors": Export("chain", "The factors", _forms),
    "next_word.guesses": Export(
        "guesses", "The guessing table", lambda w, p: whole(p.model(w).guesses(p.of))
    ),
    "next_word.preferences": Export("compare", "The comparison", _preferences),
    "next_word.draws": Export("generate", "The draws", lambda w, p: whole(p.generation(w)[0])),
    "next_word.curves": Export("overfitting", "The perplexities", _curves),
}
