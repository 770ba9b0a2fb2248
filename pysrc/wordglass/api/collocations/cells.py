"""The working of any number in the Collocations view, and the lines that it counts."""

from dataclasses import dataclass

from wordglass.api.collocations.asking import CollocationParameters
from wordglass.api.patterns.lines import LinesPage, LinesParameters, page_of_lines
from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.words.cells import Number, concordance_of, contrasting
from wordglass.api.workspace import Workspace
from wordglass.counting.collocations import Collocations
from wordglass.errors import InputError
from wordglass.patterns.lines import Concordance


@dataclass(frozen=True, kw_only=True)
class CollocationCell(CollocationParameters):
    words: list[str]
    """The pair or the triple, or in preferences the neighbour."""
    quantity: str = ""
    """By default the score."""


def _number(workspace: Workspace, cell: CollocationCell) -> Number:
    if not cell.words:
        raise InputError("Name the words whose number is wanted.")
    if cell.picture == "preferences":
        return contrasting(cell.preferences(workspace), cell.words[0], cell.quantity)
    table, quantity = cell.collocations(workspace), cell.quantity or "score"
    table.found.row_of(cell.words)
    name = {"count": "Count", "expected": "Expected count"}.get(quantity, table.association.label)
    return Number(
        f"{name} of “{table.found.describe(cell.words)}”",
        lambda: table.working(*cell.words, quantity=quantity),
        (Collocations.places, table, *cell.words),
        table.association.label if quantity == "score" else "",
    )


def working(workspace: Workspace, cell: CollocationCell) -> Working:
    """Show how one number is worked out from the observed and expected counts."""
    number = _number(workspace, cell)
    derivation = Derivation(number.variant, number.step())
    return working_of(workspace, "collocations.working", cell, number.title, derivation)


@dataclass(frozen=True, kw_only=True)
class CollocationLinesParameters(CollocationCell, LinesParameters):
    def found(self, workspace: Workspace) -> Concordance:
        return concordance_of(workspace, _number(workspace, self))


def lines(workspace: Workspace, asked: CollocationLinesParameters) -> LinesPage:
    """Give a page of the lines in which the words occur together."""
    return page_of_lines(workspace, asked.found(workspace), asked)
