"""What CSV, TSV, xlsx and JSON Lines share: a header, a column of text, and labels."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordglass.errors import InputError
from wordglass.reading.events import Columns, Document, Done, Events, Note
from wordglass.reading.file import File

Row = list[str]

TEXT_COLUMNS = ("text", "texte", "body", "content", "contenu", "inhalt")
NAME_COLUMNS = ("id", "name", "title", "nom", "titre", "titel")
ROWS_SAMPLED = 200
MOST_TITLE_ROWS = 20
ROWS_A_STEP = 200

# No header is a number or ends in a full stop after several words. A survey's may be a question.
_is_data = re.compile(r"[-+]?\d+([.,]\d+)?|(\S+\s+){2,}\S+[.!]").fullmatch


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    """Each is as long as the header."""
    notes: tuple[str, ...] = ()
    has_header: bool | None = None


def table_of(file: File, cells: Iterable[Row]) -> Table:
    """Find the header under any title rows, and drop the rows that are empty."""
    name, column, has_header = file.name, file.options.column, file.options.header
    numbered = [(n, row) for n, each in enumerate(cells, 1) if (row := _trimmed(each))]
    if not numbered:
        raise InputError(f"“{name}” has no rows.")
    known = (column.casefold(),) if column else TEXT_COLUMNS
    sample = [row for _, row in numbered[:ROWS_SAMPLED]]
    top = 0 if has_header is False else _header_row(sample, known)
    header, notes = numbered[top][1], []
    if top:
        notes.append(f"In “{name}”, what is above row {numbered[top][0]} is taken for a title.")
    below = [row for _, row in numbered[top + 1 : top + ROWS_SAMPLED]]
    is_guessed = has_header is None and _find(header, known) is None
    if is_guessed and (any(map(_is_data, header)) or _recurs(header, below)):
        has_header = False
        notes.append(f"“{name}” seems to have no header, so its columns are numbered.")
    elif is_guessed and any(" " in cell for cell in header):
        notes.append(f"In “{name}”, the row “{', '.join(header)[:80]}” is taken for the header.")
    if has_header is False:
        header, top = [], top - 1
    rows = [row for _, row in numbered[top + 1 :]]
    width = max(map(len, [header, *rows]))
    for row in (header, *rows):
        row += [""] * (width - len(row))
    return Table(_distinct(header), rows, tuple(notes), has_header is not False)


def _recurs(header: Row, rows: list[Row]) -> bool:
    """A heading is not among its column's values, unless the whole header is repeated."""
    others = (row for row in rows if row != header)
    return any(a and a == b for row in others for a, b in zip(header, row, strict=False))


def _trimmed(row: Row) -> Row:
    row = [cell.strip() for cell in row]
    while row and not row[-1]:
        row.pop()
    return row


def _header_row(rows: list[Row], known: Sequence[str]) -> int:
    """It names the text column, or else is the first that is about as full as most rows."""
    filled = [sum(map(bool, row)) for row in rows]
    [(usual, _)] = Counter(reversed(filled)).most_common(1)
    # The heading of an index column is often left empty.
    full = next(n for n, row in enumerate(rows) if filled[n] + (not row[0]) >= usual)
    for number, row in enumerate(rows[:MOST_TITLE_ROWS]):
        is_candidate = number <= full or filled[number] > filled[full]
        if is_candidate and _find(row, known) is not None and (filled[number] > 1 or usual == 1):
            return number
    return full


def _distinct(header: Row) -> Row:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column {number}"
        while name in names:
            name += f" {number}"
        names[name] = None
    return list(names)


def _find(header: Row, names: Iterable[str]) -> int | None:
    folded = [cell.casefold() for cell in header]
    return next((folded.index(name) for name in names if name in folded), None)


def text_column(table: Table, asked: str | None) -> int | None:
    """Unless one is asked for, it is called `text` or the like, or else has the most words."""
    if asked:
        exact = asked in table.header
        return table.header.index(asked) if exact else _find(table.header, [asked.casefold()])
    if (known := _find(table.header, TEXT_COLUMNS)) is not None:
        return known
    sample = table.rows[:: len(table.rows) // ROWS_SAMPLED + 1]

    def words(column: int) -> tuple[int, int]:
        found = re.findall(r"[^\W\d]+", " ".join(row[column] for row in sample))
        return len(found), len(set(found))

    return max(range(len(table.header)), key=words, default=None)


def documents_of(file: File, table: Table, *, keep_empty: bool = False) -> Events:
    name, asked = file.name, file.options.column
    header, column = table.header, text_column(table, asked)
    yield Columns(header, None if column is None else header[column], table.has_header)
    if column is None:
        raise InputError(f"“{name}” has no column “{asked}”: choose from {', '.join(header)}.")
    rows = table.rows if keep_empty else [row for row in table.rows if row[column]]
    if not rows:
        raise InputError(f"“{name}” has no text under “{header[column]}”.")
    yield from map(Note, table.notes)
    if empty := len(table.rows) - len(rows):
        yield Note(f"Rows of “{name}” left out for having no “{header[column]}”: {empty:,}.")
    naming = _find([each if n != column else "" for n, each in enumerate(header)], NAME_COLUMNS)
    for number, row in enumerate(rows):
        labels = {header[n]: cell for n, cell in enumerate(row) if cell and n != column}
        yield Document("" if naming is None else row[naming], row[column], labels)
        if number % ROWS_A_STEP == 0:
            # The first half went to reading the cells.
            yield Done((1 + number / len(rows)) / 2)
