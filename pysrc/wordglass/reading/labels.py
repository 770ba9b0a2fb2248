"""Labels from a table that is joined to documents on their names."""

import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

from wordglass.errors import InputError
from wordglass.parts import require
from wordglass.reading.batch import blamed_on
from wordglass.reading.file import File
from wordglass.reading.formats import FORMATS, format_of
from wordglass.reading.tables import Row, Table, table_of


def labels_for(file: File, names: Sequence[str]) -> list[dict[str, str] | None]:
    """Give the labels of each name, or None if the table has no row for it."""
    with blamed_on(file):
        form = format_of(file)
    # Excel saves "Unicode text", which has tabs, as .txt.
    form = FORMATS["tsv"] if form is FORMATS["txt"] else form
    if form.rows is None:
        raise InputError(f"“{file.name}” is {form.label}: give labels as CSV, TSV or xlsx.")
    for part in form.parts:
        require(part)
    with blamed_on(file):
        return _joined(file.name, table_of(file, form.rows(file)), names)


def _joined(table_name: str, table: Table, names: Sequence[str]) -> list[dict[str, str] | None]:
    """Find each name's row, by the column that matches most names, and give its other cells."""
    spellings = list(map(_spellings, names))

    def matches(column: int) -> list[list[Row]]:
        rows: dict[str, list[Row]] = {}
        for row in table.rows:
            if row[column]:
                rows.setdefault(_folded(row[column]), []).append(row)
        # A row may give more folders than the document's name has.
        for path in [path for path in rows if "/" in path]:
            rows.setdefault("/" + path.rpartition("/")[2], []).extend(rows[path])
        return [next((rows[each] for each in own if each in rows), []) for own in spellings]

    def score(column: int) -> tuple[int, int]:
        found = [rows for rows in matches(column) if rows]
        # A column of numbers may match `1.txt` by chance, but it will not match a row each.
        return len(found), -sum(map(len, found))

    key = max(range(len(table.header)), key=score)
    labels: list[dict[str, str] | None] = []
    for name, rows in zip(names, matches(key), strict=True):
        if any(row != rows[0] for row in rows):
            raise InputError(f"“{table_name}” has rows that differ for “{name}”: keep one.")
        cells = enumerate(rows[0]) if rows else ()
        labels.append({table.header[n]: c for n, c in cells if c and n != key} if rows else None)
    return labels


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\\", "/").removeprefix("./")


def _spellings(name: str) -> list[str]:
    """A table may leave out a name's outer folders or its suffix. The fullest comes first."""
    steps = _folded(name).split("/")
    paths = ["/".join(steps[start:]) for start in range(len(steps))]
    suffix = PurePosixPath(steps[-1]).suffix
    short = [each for path in paths for each in (path, path.removesuffix(suffix))]
    return short if len(steps) > 1 else [*short, "/" + steps[0]]
