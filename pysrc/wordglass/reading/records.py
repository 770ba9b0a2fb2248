"""JSON Lines: a document a line."""

import json
from typing import Any

from wordglass.errors import InputError
from wordglass.reading.decoding import with_line_feeds
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.tables import ROWS_A_STEP, Table, documents_of, text_column


def read(file: File) -> Events:
    lines = file.text.split("\n")
    records: dict[int, dict[str, str]] = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            records[number] = _record(f"Line {number} of “{file.name}”", line)
        if number % ROWS_A_STEP == 0:
            yield Done(number / len(lines) / 2)
    header = list(dict.fromkeys(key for record in records.values() for key in record))
    if not header:
        raise InputError(f"“{file.name}” has no records with a “text”.")
    table = Table(header, [[each.get(key, "") for key in header] for each in records.values()])
    if (column := text_column(table, file.options.column)) is not None:
        for number, record in records.items():
            if header[column] not in record:
                raise InputError(f"Line {number} of “{file.name}” has no “{header[column]}”.")
    yield from documents_of(file.name, table, file.options.column, keep_empty=True)


def _record(place: str, line: str) -> dict[str, str]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place} is not JSON: {error}.") from error
    if not isinstance(record, dict):
        raise InputError(f"{place} has no “text”.")
    return {key: _cell(value) for key, value in record.items() if not _is_nested(value)}


def _is_nested(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return isinstance(value, dict) or any(isinstance(item, dict | list) for item in items)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return with_line_feeds(value)
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else json.dumps(value)
