"""Go through a whole corpus with an operation that takes a page of sentences."""

from collections.abc import Iterator
from typing import Any

from wordglass.api import Workspace, call
from wordglass.cli.output import warn

TOKENS_A_PAGE = 200_000


def pages_of(workspace: Workspace, operation: str, **parameters: object) -> Iterator[Any]:
    """Give each result, and warn once of each of their notes."""
    asked = {**parameters, "count": TOKENS_A_PAGE, "most_tokens": TOKENS_A_PAGE}
    start, total = 0, 1
    warned: set[str] = set()
    while start < total:
        result = call(workspace, operation, asked | {"start": start})
        warn(note for note in result.notes if note not in warned)
        warned.update(result.notes)
        yield result
        start, total = result.page.end, result.page.total
