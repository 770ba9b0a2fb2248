"""Write a table for people, for a spreadsheet or for a program."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TextIO

from wordglass.api import Workspace, call
from wordglass.display import Cell, text_table

Row = Sequence[Cell]

_is_formula = re.compile(r"\s*[=+\-@]|[\t\r]").match


def standard_output() -> TextIO:
    """Output is UTF-8 with line feeds on every system, as input is expected to be."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    return sys.stdout


def _table(header: Sequence[str], rows: Iterable[Row], out: TextIO) -> None:
    print(text_table(header, rows), file=out)


def _csv(header: Sequence[str], rows: Iterable[Row], out: TextIO) -> None:
    def as_text(row: Row) -> Row:
        # An apostrophe keeps a spreadsheet from running a user's text as a formula.
        return [f"'{c}" if isinstance(c, str) and _is_formula(c) else c for c in row]

    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(as_text(header))
    writer.writerows(map(as_text, rows))


def _json(header: Sequence[str], rows: Iterable[Row], out: TextIO) -> None:
    # Two documents may share a name, so rows are lists and not objects keyed by the header.
    print(json.dumps({"header": header, "rows": list(rows)}, ensure_ascii=False), file=out)


WRITERS: dict[str, Callable[[Sequence[str], Iterable[Row], TextIO], None]] = {
    "table": _table,
    "csv": _csv,
    "json": _json,
}


def write(format_name: str, header: Sequence[str], rows: Iterable[Row]) -> None:
    WRITERS[format_name](header, rows, standard_output())


def warn(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"wordglass: {note}", file=sys.stderr)


def write_pages(
    format_name: str, workspace: Workspace, operation: str, parameters: dict[str, Any]
) -> None:
    """Write every page of an operation that answers with `Rows`."""
    first = call(workspace, operation, parameters)
    warn(first.notes)

    def rows() -> Iterator[Row]:
        yield from first.rows
        for start in range(len(first.rows), first.total, len(first.rows)):
            yield from call(workspace, operation, {**parameters, "start": start}).rows

    write(format_name, first.header, rows())
