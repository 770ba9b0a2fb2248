"""Cut a rule file into statements, each piece of which keeps its place in the file."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordglass.errors import InputError

_QUOTED = r'(?<!\\)"(?:\\.|[^"\\\n])*"'
_COMMENT = re.compile(rf"{_QUOTED}|(#.*)")
_STATEMENT = re.compile(r"\S.*(?:\n(?!\S).*)*")
_NAME = re.compile(r"[^\W\d]\w*")


class RuleError(InputError):
    """A fault at `text[start:end]` of a rule file. Lines and columns count from 1."""

    def __init__(self, problem: str, text: str, start: int, end: int) -> None:
        self.problem, self.start, self.end = problem, start, end
        self.line = text.count("\n", 0, start) + 1
        self.column = start - text.rfind("\n", 0, start)
        super().__init__(f"Line {self.line}, column {self.column}: {problem}")


@dataclass(frozen=True)
class Piece:
    """A stretch of a rule file, whose comments have been blanked."""

    file: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.file[self.start : self.end]

    @property
    def words(self) -> str:
        return " ".join(self.text.split())

    def __bool__(self) -> bool:
        return self.start < self.end

    def within(self, start: int, end: int) -> Piece:
        """Give a part of this piece, less any white space at its ends."""
        text = self.file[self.start + start : min(self.start + end, self.end)]
        start += self.start + len(text) - len(text.lstrip())
        return Piece(self.file, start, start + len(text.strip()))

    def split(self, separator: str) -> list[Piece]:
        """Cut wherever a regular expression matches outside quotation marks."""
        found = re.finditer(rf"{_QUOTED}|({separator})", self.text)
        cuts = [edge for match in found if match[1] for edge in match.span()]
        edges = [0, *cuts, self.end - self.start]
        return [self.within(*span) for span in zip(edges[::2], edges[1::2], strict=True)]

    def partition(self, separator: str) -> tuple[Piece, Piece | None]:
        for match in re.finditer(rf"{_QUOTED}|({separator})", self.text):
            if match[1]:
                return self.within(0, match.start()), self.within(match.end(), self.end)
        return self, None

    def items(self) -> list[Piece]:
        """Cut at commas and line ends."""
        return list(filter(None, self.split(r"[,\n]")))

    def name(self, what: str) -> str:
        if not _NAME.fullmatch(self.text):
            raise self.error(f"The name of {what} is one word of letters, digits and “_”.")
        return self.text

    def chosen(self, choices: Iterable[str], lead: str) -> str:
        *others, last = choices
        if self.text not in (*others, last):
            raise self.error(f"{lead} {', '.join(others)} or {last}, and not “{self.words[:40]}”.")
        return self.text

    def known(self, names: Collection[str], kind: str) -> str:
        if self.text not in names:
            raise self.error(f"There is no {kind} called “{self.words[:40]}”.")
        return self.text

    def error(self, problem: str) -> RuleError:
        return RuleError(problem, self.file, self.start, self.end)


class Statement(NamedTuple):
    """`keyword subject: body`"""

    whole: Piece
    keyword: Piece
    subject: Piece
    body: Piece


def statements_of(text: str) -> Iterator[Statement]:
    """A statement starts at the margin, and goes on over indented lines."""
    file = _COMMENT.sub(lambda match: " " * len(match[0]) if match[1] else match[0], text)
    for match in _STATEMENT.finditer(file):
        whole = Piece(file, *match.span()).within(0, len(match[0]))
        head, body = whole.partition(r"[:\n]")
        if body is not None and ":" not in file[head.end : body.start]:
            raise head.error("A colon is missing after this.")
        keyword, subject = head.partition(r"\s")
        nothing = Piece(file, head.end, head.end)
        yield Statement(whole, keyword, subject or nothing, body or nothing)
