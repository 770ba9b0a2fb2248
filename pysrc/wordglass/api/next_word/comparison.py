"""The operations that set two sentences side by side."""

from dataclasses import dataclass

from wordglass.api.next_word.chain import Perplexity, scored
from wordglass.api.next_word.suggest import LanguageModelParameters
from wordglass.api.results import Derivation, Working, page_of, working_of
from wordglass.api.workspace import Workspace
from wordglass.ngrams.comparison import Stretch


@dataclass(frozen=True, kw_only=True)
class TwoTexts(LanguageModelParameters):
    first: str
    second: str


@dataclass(frozen=True, kw_only=True)
class CompareParameters(TwoTexts):
    start: int = 0
    count: int = 50


@dataclass(frozen=True)
class SideBySide:
    sides: list[Perplexity]
    """Each has the factors of this page's stretches."""
    whole: Stretch
    stretches: list[Stretch]
    total: int
    start: int
    notes: list[str]


def compare(workspace: Workspace, asked: CompareParameters) -> SideBySide:
    """Say which text is likelier, and give a page of the stretches that make it so."""
    comparison = asked.model(workspace).compare(asked.first, asked.second)
    total = len(comparison.stretches)
    page = page_of(total, asked.start, asked.count)
    shown = comparison.stretches[page.start : page.stop]
    bounds = [each.first for each in shown], [each.second for each in shown]
    sides = [
        scored(chain, asked.order, range(own[0][0], own[-1][1]) if own else range(0))
        for chain, own in zip(comparison.chains, bounds, strict=True)
    ]
    notes = list(dict.fromkeys(note for side in sides for note in side.notes))
    return SideBySide(sides, comparison.whole, shown, total, page.start, notes)


@dataclass(frozen=True, kw_only=True)
class StretchCell(TwoTexts):
    stretch: int | None = None


def working(workspace: Workspace, cell: StretchCell) -> Working:
    """Show by how much one text is preferred, in one stretch or in all."""
    model = cell.model(workspace)
    step = model.compare(cell.first, cell.second).working(cell.stretch)
    where = "in all" if cell.stretch is None else f"in row {cell.stretch + 1}"
    title = f"How far apart the two sentences are {where}"
    derivation = Derivation(f"{step.name}, {model.smoothing.label}", step)
    return working_of(workspace, "compare.working", cell, title, derivation)
