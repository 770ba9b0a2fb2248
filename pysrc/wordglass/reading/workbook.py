"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from io import BytesIO
from typing import Any

from wordglass.errors import InputError
from wordglass.reading.archives import unzipped_size
from wordglass.reading.decoding import with_line_feeds
from wordglass.reading.events import Document, Done, Events, Note
from wordglass.reading.file import File
from wordglass.reading.tables import ROWS_A_STEP, Row, documents_of, table_of


def read(file: File) -> Events:
    """Each sheet in sight is a table. If several have cells, the sheet's name is a label."""
    sheets, filled = _sheets(file), {}
    for number, sheet in enumerate(sheets):
        cells, stated = [], sheet.max_row or 1
        for row in _cells(sheet):
            cells.append(row)
            if len(cells) % ROWS_A_STEP == 0:
                yield Done((number + min(len(cells) / stated, 1)) / len(sheets) / 2)
        if any(map(any, cells)):
            filled[sheet.title] = cells
    if len(filled) <= 1:
        yield from _documents(file, file.name, next(iter(filled.values()), []))
        return
    failures = []
    for title, cells in filled.items():
        try:
            for event in _documents(file, f"{file.name}: {title}", cells):
                if isinstance(event, Document):
                    event = replace(event, labels={"sheet": title} | event.labels)
                yield event
        except InputError as error:
            failures.append(error)
    if len(failures) == len(filled):
        raise failures[0]
    yield from (Note(str(failure)) for failure in failures)


def rows(file: File) -> list[Row]:
    return list(_cells(_sheets(file)[0]))


def _documents(file: File, name: str, cells: list[Row]) -> Events:
    return documents_of(name, table_of(name, cells, file.options.column), file.options.column)


def _sheets(file: File) -> list[Any]:
    from openpyxl import load_workbook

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
