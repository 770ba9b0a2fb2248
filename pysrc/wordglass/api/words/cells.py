"""The working of any number in the Words view, and the lines that it counts."""

from collections.abc import Callable
from dataclasses import dataclass

from wordglass.api.patterns.lines import LinesPage, LinesParameters, page_of_lines
from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.words.asking import WordsParameters
from wordglass.api.workspace import Workspace
from wordglass.counting.contrast import Contrast
from wordglass.counting.dispersion import Dispersion
from wordglass.counting.frequencies import QUANTITIES, TOTALS, Frequencies
from wordglass.counting.laws import Growth, Zipf
from wordglass.counting.stream import Places
from wordglass.errors import choose
from wordglass.patterns.counted import lines_at
from wordglass.patterns.lines import Concordance
from wordglass.working import Step

SIDES = {"first": 0, "second": 1}


@dataclass(frozen=True, kw_only=True)
class WordsCell(WordsParameters):
    picture: str = "list"
    term: str = ""
    quantity: str = "share"
    at: int = 0
    """The list among those side by side, the document in a dispersion, or tokens read so far."""


@dataclass(frozen=True)
class Number:
    title: str
    step: Callable[[], Step]
    places: tuple[object, ...]
    """A function that finds them and its arguments, by which the lines are kept between pages."""
    variant: str = ""


def _listed(counted: Frequencies, cell: WordsCell, where: str = "") -> Number:
    name = choose(QUANTITIES | TOTALS, cell.quantity, "quantity")
    title = name if cell.quantity in TOTALS else f"{name} of “{cell.term}”"
    places = Frequencies.places, counted, cell.term, cell.quantity
    return Number(title + where, lambda: counted.working(cell.term, cell.quantity), places)


def _side(workspace: Workspace, cell: WordsCell) -> Number:
    counted = cell.lists(workspace)[cell.at]
    return _listed(counted, cell, "" if cell.quantity == "general" else f" in {counted.group.name}")


def contrasting(contrast: Contrast, term: str, quantity: str) -> Number:
    title = f"“{term}”: {contrast.names[0]} against {contrast.names[1]}"
    measure = contrast.measures.get(quantity or contrast.measure)
    places = type(contrast).places, contrast, term, SIDES.get(quantity)
    return Number(
        title, lambda: contrast.working(term, quantity), places, measure.label if measure else ""
    )


def _zipf(workspace: Workspace, cell: WordsCell) -> Number:
    counted = cell.frequencies(workspace)
    if cell.quantity == "slope":
        places = Frequencies.places, counted, "", "types"
        return Number("Slope of the Zipf plot", Zipf(counted).law.working, places)
    if cell.quantity != "product":
        return _listed(counted, cell)
    title = f"Rank times count of “{cell.term}”"
    return Number(
        title, lambda: Zipf(counted).working(cell.term), (Frequencies.places, counted, cell.term)
    )


def _growth(workspace: Workspace, cell: WordsCell) -> Number:
    curve = workspace.kept(Growth, cell.frequencies(workspace))
    if cell.quantity == "slope":
        places = Growth.places, curve, curve.frequencies.tokens
        return Number("Exponent of Heaps’ law", curve.law.working, places)
    title = f"{choose(TOTALS, cell.quantity, 'quantity')} after {cell.at:,} tokens"
    return Number(
        title, lambda: curve.working(cell.at, cell.quantity), (Growth.places, curve, cell.at)
    )


def _dispersion(workspace: Workspace, cell: WordsCell) -> Number:
    if cell.quantity != "document":
        return _listed(cell.frequencies(workspace), cell)
    spread = cell.dispersion(workspace)
    workspace.corpus.check_document(cell.at)
    title = f"“{cell.term}” in document {workspace.corpus.document_name(cell.at)}"
    places = Dispersion.places, spread, cell.term, cell.at
    return Number(title, lambda: spread.working(cell.term, cell.at), places)


NUMBERS: dict[str, Callable[[Workspace, WordsCell], Number]] = {
    "list": lambda workspace, cell: _listed(cell.frequencies(workspace), cell),
    "sides": _side,
    "keywords": lambda workspace, cell: contrasting(
        cell.keywords(workspace), cell.term, cell.quantity
    ),
    "zipf": _zipf,
    "growth": _growth,
    "dispersion": _dispersion,
}


def _concordance(find: Callable[..., Places], *arguments: object) -> Concordance:
    return lines_at(find(*arguments))


def concordance_of(workspace: Workspace, number: Number) -> Concordance:
    return workspace.kept(_concordance, *number.places)


def working(workspace: Workspace, cell: WordsCell) -> Working:
    """Show how one number is worked out."""
    number = choose(NUMBERS, cell.picture, "picture")(workspace, cell)
    derivation = Derivation(number.variant, number.step())
    return working_of(workspace, "words.working", cell, number.title, derivation, word=cell.term)


@dataclass(frozen=True, kw_only=True)
class WordsLinesParameters(WordsCell, LinesParameters):
    def found(self, workspace: Workspace) -> Concordance:
        return concordance_of(workspace, choose(NUMBERS, self.picture, "picture")(workspace, self))


def lines(workspace: Workspace, asked: WordsLinesParameters) -> LinesPage:
    """Give a page of the lines that a number counts."""
    return page_of_lines(workspace, asked.found(workspace), asked)
