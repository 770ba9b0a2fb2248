"""Undo what setting a text in pages did to it: running headers and broken words."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator

from wordglass.corpus.pages import PAGE_BREAK

MOST_RUNNING_LINES = 3
# As in `Ein- und Ausgang`, a hyphen before one of these stands for a word's end.
CONJUNCTIONS = {"and", "or", "et", "ou", "und", "oder"}

_BROKEN = re.compile(r"\b([^\W\d]+)( ?[-‐\xad]) ?([\n\f])([^\W\d]+)(\S*) ?(\n?)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_is_roman = re.compile(r"(?=.)x{0,3}(ix|iv|v?i{0,3})").fullmatch


def running_text(pages: list[str]) -> str:
    lines = [[line.strip() for line in page.strip().splitlines()] for page in pages]
    for edge in (0, -1) * MOST_RUNNING_LINES:
        _drop_running(lines, edge)
    return _rejoined(PAGE_BREAK.join("\n".join(page) for page in lines))


def _drop_running(pages: list[list[str]], edge: int) -> None:
    """Drop the first or last lines that recur on nearby pages, as a chapter's title does."""
    seen: dict[Hashable, list[int]] = defaultdict(list)
    for number, page in enumerate(pages):
        if len(page) > 1:
            for key in _keys(page[edge], number):
                seen[key].append(number)
    least = 2 if sum(map(bool, pages)) <= 3 else 3
    running = {
        number
        for numbers in seen.values()
        if len(numbers) >= least and numbers[-1] - numbers[0] < 3 * len(numbers)
        for number in numbers
    }
    for number in running:
        del pages[number][edge]
        while pages[number] and not pages[number][edge]:
            del pages[number][edge]


def _keys(line: str, page: int) -> Iterator[Hashable]:
    """A line recurs if it is the same, but for one number that keeps step with the page."""
    yield "roman" if _is_roman(line) else line
    # A line that ends as a sentence does is more likely a footnote, whose number may keep step.
    if not line.endswith("."):
        for number in re.finditer(r"\b[0-9]{1,5}\b", line):
            yield line[: number.start()], int(number[0]) - page, line[number.end() :]


def _rejoined(text: str) -> str:
    """Move a broken word's end up. It keeps its hyphen if the text has it so elsewhere."""
    words = set(_WORD.findall(text.lower()))

    def join(match: re.Match[str]) -> str:
        head, hyphen, gap, tail, rest, line_end = match.groups()
        is_known = (head + tail).lower() in words or hyphen[-1] == "\xad"
        # A space before the hyphen is a dash's, or else comes from the spacing of the letters.
        if not is_known and (tail in CONJUNCTIONS or hyphen == " -"):
            return match[0]
        opens_name = tail[0].isupper() and head[-1].islower()
        keeps = not is_known and (opens_name or f"{head}-{tail}".lower() in words)
        # A word at the page's end needs no line end after it.
        at_end = not line_end and gap == "\n" and text[match.end() : match.end() + 1] in "\f"
        return head + "-" * keeps + tail + rest + ("" if at_end else gap)

    return _BROKEN.sub(join, text)
