"""CSV and TSV, with whatever separator they really have."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordglass.errors import InputError
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.tables import (
    ROWS_A_STEP,
    ROWS_SAMPLED,
    TEXT_COLUMNS,
    Row,
    documents_of,
    table_of,
)

SEPARATORS = "\t;,|"
NO_SEPARATOR = "\x1f"

_excel_hint = re.compile(r'"?sep=(.)"?\n').match
_lines = re.compile(r".*\n|.+").finditer


def read(file: File) -> Events:
    cells, lines = [], file.text.count("\n") + 1
    for row in _checked_rows(file):
        cells.append(row)
        if len(cells) % ROWS_A_STEP == 0:
            yield Done(len(cells) / lines / 2)
    yield from documents_of(file, table_of(file, cells))


def rows(file: File) -> list[Row]:
    return list(_checked_rows(file))


def _parsed(text: str, separator: str, *, strict: bool, quoted: bool = True) -> Iterator[Row]:
    csv.field_size_limit(2**31 - 1)  # A cell may hold a novel.
    return csv.reader(
        (line[0] for line in _lines(text)),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )


def _checked_rows(file: File) -> Iterator[Row]:
    hint = _excel_hint(file.text)
    text = file.text[hint.end() :] if hint else file.text
    separator = hint[1] if hint else _separator_of(text)
    # Programs that write tabs, or a text a line, often leave quotation marks as they are.
    quoted = separator not in ("\t", NO_SEPARATOR) or _is_well_quoted(text, separator)
    width = _usual_width(text, separator, quoted=quoted)[1]
    number = 0
    try:
        for number, row in enumerate(_parsed(text, separator, strict=True, quoted=quoted), 1):
            if any(map(str.strip, row[width:])):
                raise InputError(
                    f"Row {number} of “{file.name}” has {len(row)} cells for {width} columns: "
                    f"put quotation marks around a text that has {separator!r} in it."
                )
            yield row
    except csv.Error as error:
        raise InputError(
            f"Row {number + 1} of “{file.name}” has a quotation mark that is not closed, "
            "or one inside a cell that is not doubled."
        ) from error


def _is_well_quoted(text: str, separator: str) -> bool:
    with suppress(csv.Error):
        return all(row is not None for row in _parsed(text, separator, strict=True))
    return False


def _separator_of(text: str) -> str:
    """Take the one that gives most rows the same number of cells.

    `csv.Sniffer` counts characters line by line, so prose and title rows mislead it.
    """
    if text.lstrip().partition("\n")[0].strip('" ').casefold() in TEXT_COLUMNS:
        return NO_SEPARATOR
    shapes = {separator: _usual_width(text, separator) for separator in SEPARATORS}
    shares = {each: share for each, (share, width) in shapes.items() if width > 1}
    return max(shares, key=shares.__getitem__, default=NO_SEPARATOR)


def _usual_width(text: str, separator: str, *, quoted: bool = True) -> tuple[float, int]:
    """Give the share of the first rows that have the usual number of cells, and that number."""
    sample = islice(_parsed(text, separator, strict=False, quoted=quoted), ROWS_SAMPLED)
    filled = [row for row in sample if any(map(str.strip, row))]
    widths = [len(row) for row in filled] or [1]
    # Title rows may outnumber the rest, and rows may leave out their last empty cells.
    first = next((n for n, width in enumerate(widths) if width > 1), 0)
    [(usual, count)] = Counter(widths[first:]).most_common(1)
    if first and count < max(2, len(widths[first:]) / 2):
        return 1, 1
    is_header = filled and any(cell.strip().casefold() in TEXT_COLUMNS for cell in filled[first])
    return count / len(widths), widths[first] if is_header else max(usual, widths[first])
