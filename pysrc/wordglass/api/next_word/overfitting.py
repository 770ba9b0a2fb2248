"""The operations of the plot of perplexity by order and smoothing."""

from dataclasses import dataclass

from wordglass.api.next_word.chain import finite
from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.workspace import Workspace
from wordglass.ngrams.overfitting import ORDERS, Overfitting, overfitting
from wordglass.ngrams.steps import order_name


@dataclass(frozen=True, kw_only=True)
class OverfittingParameters:
    smoothing: str = ""
    constant: float | None = None
    """For that smoothing. The others have their usual ones."""

    def plot(self, workspace: Workspace) -> Overfitting:
        plot = workspace.kept(overfitting, workspace.corpus, self.smoothing, self.constant)
        workspace.advance(workspace.kept(plot.prepare))
        return plot


@dataclass(frozen=True)
class Curve:
    """A perplexity for each order from 1. An infinite one is none."""

    smoothing: str
    label: str
    held_back: list[float | None]
    learned: list[float | None]


@dataclass(frozen=True)
class Curves:
    curves: list[Curve]
    sentences: int
    held_back: int


def curves(workspace: Workspace, asked: OverfittingParameters) -> Curves:
    """Score sentences that were held back from the documents, and some that were learned."""
    plot, found = asked.plot(workspace), []
    for name, smoothing in plot.smoothings.items():
        pairs = [plot.perplexities(name, order) for order in ORDERS]
        held_back, learned = (list(map(finite, column)) for column in zip(*pairs, strict=True))
        found.append(Curve(name, smoothing.label, held_back, learned))
    return Curves(found, plot.sentences, plot.held_back)


@dataclass(frozen=True, kw_only=True)
class PointCell(OverfittingParameters):
    curve: str
    order: int
    held: bool = True


def working(workspace: Workspace, cell: PointCell) -> Working:
    """Show how one point's perplexity is worked out, or the 0 that makes it infinite."""
    plot = cell.plot(workspace)
    step = plot.working(cell.curve, cell.order, held_back=cell.held)
    quantity = "Perplexity" if step.value else "Probability"
    title = f"{quantity} of {'the held-back' if cell.held else 'some learned'} sentences"
    label = f"{order_name(cell.order)}, {plot.smoothings[cell.curve].label}"
    return working_of(workspace, "overfitting.working", cell, title, Derivation(label, step))
