"""Results as tables: in a terminal, at the Python prompt and in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import islice, tee

Cell = str | int | float
ROWS_SHOWN = COLUMNS_SHOWN = 30


def cell_text(cell: Cell) -> str:
    return f"{cell:.3f}" if isinstance(cell, float) else str(cell)


def shown_text(cell: Cell) -> str:
    """A value too small for three decimals must not pass for zero, unless it is rounding error."""
    is_small = isinstance(cell, float) and 1e-13 < abs(cell) < 0.0005
    return f"{cell:.2e}" if is_small else cell_text(cell)


def text_table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    """Line up columns, with numbers to the right."""
    columns = (_padded(*column) for column in zip(header, *rows, strict=True))
    return "\n".join(map(str.rstrip, map("  ".join, zip(*columns, strict=True))))


def _padded(name: str, *cells: Cell) -> list[str]:
    """Most values recur, so each is written once. Its type tells 1 from 1.0."""
    written = lru_cache(None, typed=True)(shown_text)
    texts = [name, *map(written, cells)]
    pad = str.ljust if not cells or isinstance(cells[0], str) else str.rjust
    width = max(map(len, texts))
    return list(map(cache(lambda text: pad(text, width)), texts))


class Tabular(ABC):
    """A result that shows its first rows and columns when it is printed or ends a notebook cell."""

    @abstractmethod
    def header(self) -> Sequence[str]: ...

    @abstractmethod
    def rows(self) -> Iterable[Sequence[Cell]]: ...

    def _corner(self) -> tuple[Sequence[str], list[Sequence[Cell]]]:
        header, rows = self.header(), list(islice(self.rows(), ROWS_SHOWN + 1))
        if len(header) > COLUMNS_SHOWN:
            header = [*header[:COLUMNS_SHOWN], "…"]
            rows = [[*row[:COLUMNS_SHOWN], "…"] for row in rows]
        if len(rows) > ROWS_SHOWN:
            rows[-1] = ["…"] * len(header)
        return header, rows

    def __repr__(self) -> str:
        return text_table(*self._corner())

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[Cell]) -> str:
            inner = "".join(f"<{tag}>{escape(shown_text(cell))}</{tag}>" for cell in cells)
            return f"<tr>{inner}</tr>"

        header, rows = self._corner()
        body = "".join(line("td", row) for row in rows)
        return f"<table><thead>{line('th', header)}</thead><tbody>{body}</tbody></table>"


class Table(Tabular):
    """Any rows under a header. They are drawn from `rows` only as they are needed."""

    def __init__(self, header: Iterable[str], rows: Iterable[Sequence[Cell]]) -> None:
        self._header, self._rows = list(header), iter(rows)

    def header(self) -> Sequence[str]:
        return self._header

    def rows(self) -> Iterator[Sequence[Cell]]:
        self._rows, rows = tee(self._rows)
        return rows
