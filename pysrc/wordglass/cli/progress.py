"""A line of progress, for a terminal alone."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordglass.cli.output import warn


class ProgressLine:
    def __init__(self) -> None:
        self._width = 0

    def show(self, label: str, fraction: float) -> None:
        if sys.stderr.isatty() and fraction < 1:
            self._write(f"{label}: {fraction:.0%}")

    def warn(self, note: str) -> None:
        self.clear()
        warn([note])

    def clear(self) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        print(line.ljust(self._width), end="\r", file=sys.stderr, flush=True)
        self._width = len(line)


@contextmanager
def progress_line() -> Iterator[ProgressLine]:
    line = ProgressLine()
    try:
        yield line
    finally:
        line.clear()
