"""Real text for the tests and the benchmarks: the State of the Union addresses, from npm."""

import re
from collections.abc import Iterator

from tools.environment import NODE_MODULES

FOLDER = NODE_MODULES / "@stdlib" / "datasets-sotu" / "data"
SENTENCES_A_PARAGRAPH = 3


def speech(year: int) -> str:
    """One address. The package has each as a single line."""
    return next(FOLDER.glob(f"{year}_*.txt")).read_text("utf-8").strip()


def paragraphs(words: int, since: int = 1900) -> list[str]:
    """About this many words from a year's address onwards, cut into paragraphs."""
    taken = []
    for paragraph in _paragraphs(since):
        taken.append(paragraph)
        words -= len(paragraph.split())
        if words <= 0:
            return taken
    raise ValueError(f"The addresses since {since} are {words:,} words short.")


def _paragraphs(since: int) -> Iterator[str]:
    for path in sorted(FOLDER.glob("*.txt")):
        if int(path.name[:4]) >= since:
            sentences = re.split(r"(?<=[a-z][.?!]) (?=[A-Z])", path.read_text("utf-8").strip())
            for start in range(0, len(sentences), SENTENCES_A_PARAGRAPH):
                yield " ".join(sentences[start : start + SENTENCES_A_PARAGRAPH])
