"""Concordance lines a page at a time, for any operation that counts something."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from wordglass.api.results import page_of
from wordglass.api.workspace import Workspace
from wordglass.arrays import gather
from wordglass.corpus.characters import one_line
from wordglass.patterns.lines import Concordance
from wordglass.patterns.sorting import POSITIONS
from wordglass.working import Span

CONTEXT_IN_PAGE = 90
LONGEST_SHOWN = 1000


@dataclass(frozen=True, kw_only=True)
class LinesParameters:
    start: int = 0
    count: int = 40
    sort: list[str] = field(default_factory=list)
    """Up to three of `L5` to `L1`, `hit` and `R1` to `R5`."""

    def arranged(self, workspace: Workspace, found: Concordance) -> Concordance:
        return workspace.kept(Concordance.sorted, found, *self.sort) if self.sort else found


@dataclass(frozen=True)
class Translation:
    name: str
    text: str


@dataclass(frozen=True)
class ConcordanceLine:
    document: str
    page: str | None
    left: list[str]
    """In pieces, of which every second is a word that the lines are sorted on."""
    hit: str
    right: list[str]
    span: Span
    translations: list[Translation]
    verdict: bool | None = None
    """Whether it is marked right or wrong."""


@dataclass(frozen=True)
class LinesPage:
    start: int
    total: int
    lines: list[ConcordanceLine]


def page_of_lines(workspace: Workspace, found: Concordance, asked: LinesParameters) -> LinesPage:
    rows = page_of(len(found), asked.start, asked.count)
    shown = asked.arranged(workspace, found)[rows.start : rows.stop]
    return LinesPage(rows.start, len(found), lines_of(workspace, shown, asked.sort))


def lines_of(workspace: Workspace, shown: Concordance, sort: list[str]) -> list[ConcordanceLine]:
    corpus, shown = shown.corpus, replace(shown, context=CONTEXT_IN_PAGE)
    keys = []
    for distance in sorted({POSITIONS[name].distance for name in sort} - {0}):
        places = shown.neighbours(distance)
        for offsets in (corpus.tokens.starts, corpus.tokens.ends) if len(corpus.tokens) else ():
            keys.append(np.where(places < 0, -1, gather(offsets, places)))

    def pieces(start: int, end: int, cuts: list[int]) -> list[str]:
        edges = [start, *(cut for cut in cuts if start <= cut <= end), end]
        return [one_line(corpus.text[a:b]) for a, b in pairwise(edges)]

    def translations(offset: int) -> list[Translation]:
        others = shown.alignment.beside(offset) if shown.alignment else []
        return [Translation(name, shortened(line)) for name, line in others]

    return [
        ConcordanceLine(
            name,
            corpus.page_at(start),
            pieces(left, start, cuts),
            shortened(corpus.text[start:end]),
            pieces(end, right, cuts),
            span,
            translations(start),
        )
        for name, span, (start, end, left, right, *cuts) in zip(
            shown.document_names(),
            workspace.in_utf16(shown.spans()),
            np.column_stack([*shown.offsets, *shown.surroundings(), *keys]).tolist(),
            strict=True,
        )
    ]


def shortened(text: str) -> str:
    return one_line(text[:LONGEST_SHOWN]) + "…" * (len(text) > LONGEST_SHOWN)
