"""A kind of question draws a little data and names a cell. The cell's working does the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field

from wordglass.api.teaching.subjects import Parameters
from wordglass.teaching.dice import Dice


@dataclass(frozen=True)
class Datum:
    label: str
    text: str


@dataclass(frozen=True)
class Setting:
    data: list[Datum]
    parameters: Parameters
    documents: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Topic:
    label: str
    operation: str
    draw: Callable[[Dice], Setting]
    rule: str = ""
    """What the student has to know, beside the formulas."""
    given: tuple[str, ...] = ()
    """The symbols of steps whose values are shown."""
    asks: str = ".*"
    """A pattern for the symbols of the steps to list, where all would be too many."""


def on_documents(texts: list[str], parameters: Parameters, noun: str = "Document") -> Setting:
    data = [Datum(f"{noun} {number}", text) for number, text in enumerate(texts, 1)]
    return Setting(data, parameters, texts)
