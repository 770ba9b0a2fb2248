"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from wordglass.errors import InputError
from wordglass.reading.archives import unzipped_size
from wordglass.reading.decoding import with_line_feeds
from wordglass.reading.events import Document, Done, Events, Note
from wordglass.reading.file import File
from wordglass.reading.tables import ROWS_A_STEP, Row, Table, documents_of, table_of

SHEET = "sheet"


def read(file: File) -> Events:
    """Read the fullest sheet and any with the same columns. The others are mostly notes."""
    sheets, filled = _sheets(file), {}
    for number, sheet in enumerate(sheets):
        cells, stated = [], sheet.max_row or 1
        for row in _cells(sheet):
            cells.append(row)
            if len(cells) % ROWS_A_STEP == 0:
                yield Done((number + min(len(cells) / stated, 1)) / len(sheets) / 2)
        if _size(cells):
            filled[sheet.title] = cells
    if not filled:
        raise InputError(f"“{file.name}” has no rows.")
    tables = {title: table_of(file, cells) for title, cells in filled.items()}
    fullest = tables[max(filled, key=lambda title: _size(filled[title]))]
    header = fullest.header
    alike = {title: table for title, table in tables.items() if table.header == header}
    if others := [f"“{title}”" for title in tables if title not in alike]:
        yield Note(
            f"Sheets of “{file.name}” left out for their other columns: {', '.join(others)}."
        )
    rows = [row for table in alike.values() for row in table.rows]
    if len(alike) > 1 and SHEET not in header:
        header = [*header, SHEET]
        rows = [[*row, title] for title, table in alike.items() for row in table.rows]
    notes = dict.fromkeys(note for table in alike.values() for note in table.notes)
    yield from documents_of(file, Table(header, rows, tuple(notes), fullest.has_header))


def read_whole(file: File) -> Events:
    lines = ("\t".join(row) for sheet in _sheets(file) for row in _cells(sheet))
    yield Document(file.name, "\n".join(lines))


def rows(file: File) -> list[Row]:
    return max((list(_cells(sheet)) for sheet in _sheets(file)), key=_size)


def _size(cells: list[Row]) -> int:
    return sum(len(row) - row.count("") for row in cells)


def _sheets(file: File) -> list[Any]:
    unzipped_size(file)
    with warnings.catch_warnings(action="ignore"):  # They are about styles.
        book = load_workbook(BytesIO(file.data), read_only=True, data_only=True, keep_links=False)
    return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _cells(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state them wrongly, and rows would be lost.
    return ([_shown(value) for value in row] for row in sheet.iter_rows(values_only=True))


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, float):
        return f"{value:.15g}"
    # Excel escapes a carriage return so, and openpyxl leaves it.
    return "" if value is None else with_line_feeds(str(value).replace("_x000D_", "\r"))
