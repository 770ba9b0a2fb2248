"""Labels from folder names, and from a table that is joined on file name."""

import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

from wordglass.errors import InputError
from wordglass.reading.tables import Row, Table


def folder_labels(name: str) -> dict[str, str]:
    """`folder` is the one that the file is in, `folder 2` the one around that, and so on."""
    steps = unicodedata.normalize("NFC", name).split("/")[:-1]
    folders = reversed([step for step in steps if step not in ("", ".", "..")])
    return {f"folder {n}" if n > 1 else "folder": each for n, each in enumerate(folders, 1)}


def joined(table_name: str, table: Table, names: Sequence[str]) -> list[dict[str, str] | None]:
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
