"""Running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator

from wordglass.reading.pdf.lines import Line

MOST_RUNNING_LINES = 3
TOP, BOTTOM = -1, 0

_is_roman = re.compile(r"(?=.)x{0,3}(ix|iv|v?i{0,3})").fullmatch
_page_number = re.compile(r"(?i)\W*(?:page|seite)? ?(\d+)(?: ?(?:/|of|sur|von) ?\d+)?\W*").fullmatch


def drop_running_lines(pages: list[list[Line]]) -> None:
    # A header may be drawn after the body, so the edges are found by height.
    kept = [sorted(page, key=lambda line: line.baseline) for page in pages]
    for edge in (TOP, BOTTOM) * MOST_RUNNING_LINES:
        for number in _running(kept, edge):
            del kept[number][edge]
    for page, lines in zip(pages, kept, strict=True):
        identities = set(map(id, lines))
        page[:] = [line for line in page if id(line) in identities]


def _running(pages: list[list[Line]], edge: int) -> set[int]:
    """Find the pages whose first or last line recurs nearby, as a chapter's title does."""
    seen: dict[Hashable, list[int]] = defaultdict(list)
    running = set()
    for number, page in enumerate(pages):
        # A line in larger type than the rest is a heading, even if it recurs.
        if len(page) > 1 and page[edge].size < 1.1 * page[len(page) // 2].size:
            for key in _keys(page[edge].text, number):
                seen[key].append(number)
            # A letter of one page has nothing to compare its number with.
            if edge == BOTTOM and (found := _page_number(page[edge].text)):
                running |= {number} if found[1] == str(number + 1) else set()
    least = 2 if sum(map(bool, pages)) <= 3 else 3
    for numbers in seen.values():
        if len(numbers) >= least and numbers[-1] - numbers[0] < 3 * len(numbers):
            running.update(numbers)
    return running


def _keys(line: str, page: int) -> Iterator[Hashable]:
    """A line recurs if it is the same, but for one number that keeps step with the page."""
    yield "roman" if _is_roman(line) else line
    # A line that ends as a sentence does is more likely a footnote, whose number may keep step.
    if not line.endswith("."):
        for number in re.finditer(r"\b[0-9]{1,5}\b", line):
            yield line[: number.start()], int(number[0]) - page, line[number.end() :]
