"""JSON Lines: a document a line. An array of the same records is read too."""

import json
from collections.abc import Iterator
from typing import Any

from wordglass.errors import InputError
from wordglass.reading.decoding import with_line_feeds
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.tables import ROWS_A_STEP, Table, documents_of, text_column


def read(file: File) -> Events:
    records: dict[str, dict[str, str]] = {}
    for place, value, fraction in _values(file):
        records[place] = _record(place, value)
        if len(records) % ROWS_A_STEP == 0:
            yield Done(fraction / 2)
    header = list(dict.fromkeys(key for record in records.values() for key in record))
    if not header:
        raise InputError(f"“{file.name}” has no records with a “text”.")
    table = Table(header, [[each.get(key, "") for key in header] for each in records.values()])
    if (column := text_column(table, file.options.column)) is not None:
        for place, record in records.items():
            if header[column] not in record:
                raise InputError(f"{place} has no “{header[column]}”.")
    yield from documents_of(file, table, keep_empty=True)


def _values(file: File) -> Iterator[tuple[str, Any, float]]:
    """Give each record's place, the record, and how far through the file it is."""
    if file.text.lstrip().startswith("["):
        items = _parsed(f"“{file.name}”", file.text)
        for number, item in enumerate(items, 1):
            yield f"Item {number} of “{file.name}”", item, number / len(items)
        return
    lines = file.text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.strip():
            place = f"Line {number} of “{file.name}”"
            yield place, _parsed(place, line), number / len(lines)


def _parsed(place: str, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}" if "\n" in text else f"character {error.colno}"
        raise InputError(f"{place} is not JSON, at {where}: {error.msg}.") from error
    except RecursionError as error:
        raise InputError(f"{place} has its brackets nested too deeply.") from error
    except ValueError as error:
        raise InputError(f"{place} has a number too long to read. Put it in quotes.") from error


def _record(place: str, record: Any) -> dict[str, str]:
    if not isinstance(record, dict):
        raise InputError(f"{place} has no “text”.")
    return {key: _cell(value) for key, value in record.items() if not _is_nested(value)}


def _is_nested(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return isinstance(value, dict) or any(isinstance(item, dict | list) for item in items)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return with_line_feeds(value).strip()
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else json.dumps(value)
