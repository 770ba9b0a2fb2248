"""The ways to split sources into documents."""

from collections.abc import Callable
from dataclasses import dataclass

from wordglass.arrays import Ints
from wordglass.corpus.layout import Layout

AUTO = "auto"
FILES = "files"


@dataclass(frozen=True)
class Split:
    label: str
    first_tokens: Callable[[Layout, Callable[[], Ints]], Ints] | None
    """Given the layout and a way to find sentences, the first token of each document."""


SPLITS = {
    "paragraphs": Split("paragraph", lambda layout, _: layout.paragraphs),
    "lines": Split("line", lambda layout, _: layout.lines),
    "sentences": Split("sentence", lambda _, sentences: sentences()),
    FILES: Split("whole text", None),
}


def guess_split(layout: Layout) -> str:
    """Split at blank lines, else at line ends unless lines are wrapped, else into sentences."""
    if len(layout.paragraphs) > 1:
        return "paragraphs"
    line_ends = len(layout.lines) - 1
    return "lines" if 3 * layout.continues.sum() < line_ends else "sentences"
