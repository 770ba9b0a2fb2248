"""Pages. They are marked in the text itself, so that their numbers survive edits."""

import re
from dataclasses import dataclass
from typing import Any

PAGE_BREAK = "\f"
PAGES = "pages"
"""The annotation that lists the pages' printed names, such as `iv` and `212`."""


@dataclass(frozen=True)
class Pages:
    starts: list[int]
    names: list[str]


def pages_of(text: str, annotations: dict[str, Any]) -> Pages:
    """Once a break is added or removed the names no longer fit, and pages are counted from 1."""
    names = annotations.get(PAGES)
    if names is None and PAGE_BREAK not in text:
        return Pages([], [])
    starts = [0, *(match.end() for match in re.finditer(PAGE_BREAK, text))]
    if not isinstance(names, list) or len(names) != len(starts):
        names = range(1, len(starts) + 1)
    return Pages(starts, list(map(str, names)))
