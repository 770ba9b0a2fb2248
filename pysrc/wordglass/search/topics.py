"""Read a file of queries: JSON Lines, a table, TREC topics, or simply a query a line."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import dropwhile, filterfalse
from pathlib import PurePath

from wordglass.errors import InputError
from wordglass.parts import require

ID_COLUMNS = ("id", "_id", "qid", "query_id", "query id", "topic", "number", "num")
TEXT_COLUMNS = ("text", "query", "question", "title")
MOST_TITLE_ROWS = 20

_opens_json = re.compile(r'\s*+\[?\s*+\{\s*+"').match
_opens_with_id = re.compile(r"\s*+\w?\d").match
_TOPIC = re.compile(r"<top(?:ic)?\b([^<>]*)>", re.IGNORECASE)
_NUMBER = re.compile(r"""(?:<num>\s*+(?:Number:)?|number=["'])\s*+([^\s<"']+)""", re.IGNORECASE)
_TITLE = re.compile(r"<(?:title|query)>\s*(?:Topic:)?([^<]*)", re.IGNORECASE)
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')


def queries_in(name: str, text: str) -> dict[str, str]:
    """Give each query by its id. Those that have none are numbered from 1."""
    queries: dict[str, str] = {}
    for number, (given, query) in enumerate(_listed(name, text), 1):
        key = given.strip() or str(number)
        if key in queries:
            raise InputError(f"“{name}” has two queries with the id “{key}”.")
        queries[key] = " ".join(query.split())
    if not any(queries.values()):
        raise InputError(f"“{name}” has no queries.")
    return queries


def _listed(name: str, text: str) -> Iterable[tuple[str, str]]:
    suffix = PurePath(name).suffix.lower()
    if not text.strip():
        return []
    if _TOPIC.search(text) and text.lstrip().startswith("<"):
        return _topics(name, text)
    if _opens_json(text) or suffix in (".jsonl", ".ndjson", ".json"):
        return _of_rows(name, _rows(name, text, is_json=True))
    lines = [line for line in text.splitlines() if line.strip()]
    has_tabs = 2 * sum(map(_has_tab, lines)) > len(lines)
    # Lines that were typed keep their quotation marks, which a reader of CSV would take off.
    if has_tabs and suffix != ".csv" and not all(line.startswith('"') for line in lines):
        rows = (line.split("\t") for line in _without_titles(name, lines))
        return _of_rows(name, [list(map(_unquoted, row)) for row in rows])
    if has_tabs or suffix in (".csv", ".tsv"):
        return _of_rows(name, _rows(name, text, is_json=False))
    return [("", line) for line in lines]


def _has_tab(line: str) -> bool:
    return "\t" in line.strip()


def _without_titles(name: str, lines: list[str]) -> list[str]:
    """A line that opens with a number is no title, but a query that has lost its tab."""
    rows = list(dropwhile(lambda line: not (_has_tab(line) or _opens_with_id(line)), lines))
    if odd := next(filterfalse(_has_tab, rows), None):
        raise InputError(f"In “{name}”, “{odd.strip()[:40]}” has no tab between an id and a query.")
    return rows


def _unquoted(cell: str) -> str:
    """A spreadsheet doubles the marks of a phrase. Single ones are the phrase's own."""
    is_escaped = '""' in cell and _QUOTED_CELL.fullmatch(cell)
    return cell[1:-1].replace('""', '"') if is_escaped else cell


def _rows(name: str, text: str, is_json: bool) -> list[list[str]]:
    require("read-files")
    require("read-text")
    from wordglass.reading import delimited, records
    from wordglass.reading.events import Document
    from wordglass.reading.file import File, Options

    data = text.encode(errors="replace")
    file = File(name, len(data), lambda: data, Options("utf-8"))
    if not is_json:
        return delimited.rows(file)
    found = [each for each in records.read(file) if isinstance(each, Document)]
    labels = [{key.lower(): value for key, value in each.labels.items()} for each in found]
    ids = [next((each[key] for key in ID_COLUMNS if key in each), "") for each in labels]
    return [["id", "text"], *([key, each.text] for key, each in zip(ids, found, strict=True))]


def _of_rows(name: str, cells: list[list[str]]) -> list[tuple[str, str]]:
    rows = [[cell.strip() for cell in row] for row in cells if "".join(row).strip()]
    for top, row in enumerate(rows[:MOST_TITLE_ROWS]):
        header = [cell.strip('"').lower() for cell in row]
        texts = [header.index(column) for column in TEXT_COLUMNS if column in header]
        ids = [header.index(column) for column in ID_COLUMNS if column in header]
        if texts and (ids or top == 0):
            body = [each + [""] * len(row) for each in rows[top + 1 :] if each != row]
            return [(each[ids[0]].strip('"') if ids else "", each[texts[0]]) for each in body]
    filled = [list(filter(None, row)) for row in rows]
    if all(len(row) == 2 and " " not in row[0] for row in filled):
        return [(key, query) for key, query in filled]
    if all(len(row) == 1 for row in filled):
        return [("", query) for [query] in filled]
    raise InputError(f"“{name}” needs a header that calls its columns “id” and “text”.")


def _topics(name: str, text: str) -> Iterator[tuple[str, str]]:
    _, *pieces = _TOPIC.split(text)
    for count, (attributes, body) in enumerate(zip(pieces[::2], pieces[1::2], strict=True), 1):
        number, title = _NUMBER.search(attributes + body), _TITLE.search(body)
        if not title:
            raise InputError(f"Topic {count} of “{name}” has no <title>.")
        # Judgments give the numbers without the zeros that topics pad them with.
        yield re.sub(r"^0+(?=\d+$)", "", number[1]) if number else "", unescape(title[1])
