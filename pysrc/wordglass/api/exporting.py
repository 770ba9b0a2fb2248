"""Whole tables and workings as text, a slice at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from wordglass.api.door import SECONDS_A_SLICE, working_from
from wordglass.api.exports import table_of
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError, choose
from wordglass.writing import TABLE_FORMATS, working_as_latex


@dataclass(frozen=True)
class TableExport:
    table: str
    parameters: dict[str, Any] = field(default_factory=dict)
    format: str = "csv"
    page: int = 0
    """Pages are asked for in order, from 0."""


@dataclass(frozen=True)
class Exported:
    text: str
    done: bool


def table(workspace: Workspace, asked: TableExport) -> Exported:
    """Give the next stretch of a table's text."""
    if asked.page == 0:
        write = choose(TABLE_FORMATS, asked.format, "format").write
        workspace.export = write(*table_of(workspace, asked.table, asked.parameters))
    if workspace.export is None:
        raise InputError("The text changed during the export. Start it again.")
    return _slice_of(workspace.export)


def _slice_of(pieces: Iterator[str]) -> Exported:
    taken, deadline = [], monotonic() + SECONDS_A_SLICE
    for piece in pieces:
        taken.append(piece)
        if monotonic() > deadline:
            return Exported("".join(taken), False)
    return Exported("".join(taken), True)


@dataclass(frozen=True)
class WorkingExport:
    operation: str
    parameters: dict[str, Any]


def working(workspace: Workspace, asked: WorkingExport) -> Exported:
    """Give a working as LaTeX."""
    found = working_from(workspace, asked.operation, asked.parameters)
    titled = ((", ".join(filter(None, [found.title, d.label])), d.step) for d in found.derivations)
    return Exported("\n".join("".join(working_as_latex(*each)) for each in titled), True)
