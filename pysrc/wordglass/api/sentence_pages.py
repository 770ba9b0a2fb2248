"""Pages of sentences, which can follow the caret."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import numpy as np

from wordglass.api.workspace import Workspace
from wordglass.errors import InputError
from wordglass.tagging.tagged import sentence_count


@dataclass(frozen=True)
class Caret:
    source: str
    offset: int


@dataclass(frozen=True, kw_only=True)
class SentencesWanted:
    start: int = 0
    count: int = 50
    most_tokens: int = 400
    """A page stops short of this many, unless its first sentence alone has more."""
    caret: Caret | None = None
    """Asks for the page that holds this place, whatever `start` says."""


@dataclass(frozen=True)
class SentencePage:
    start: int
    end: int
    previous: int | None
    total: int
    at_caret: int | None
    """The sentence that the caret is in, or has just left."""

    @property
    def numbers(self) -> range:
        return range(self.start, self.end)


def sentence_page(workspace: Workspace, asked: SentencesWanted) -> SentencePage:
    """A page that starts past the end, as after an edit, is the last."""
    if asked.start < 0 or asked.count < 1:
        raise InputError("A page cannot have a negative start, or fewer than one sentence.")
    total = sentence_count(workspace.corpus)
    bounds: list[int] = workspace.corpus.sentence_bounds.tolist()

    def end_of(start: int) -> int:
        fitting = bisect_right(bounds, bounds[start] + asked.most_tokens) - 1
        return max(start + 1, min(start + asked.count, fitting))

    at_caret = _sentence_at(workspace, asked.caret) if asked.caret else None
    wanted = min(asked.start, total - 1) if at_caret is None else at_caret
    # Pages are laid out from the first sentence, so that they stay put while the caret moves.
    starts = [0]
    while (end := end_of(starts[-1])) <= wanted:
        starts.append(end)
    start = asked.start if at_caret is None and asked.start < total else starts[-1]
    previous = starts[bisect_left(starts, start) - 1] if start else None
    return SentencePage(start, end_of(start), previous, total, at_caret)


def _sentence_at(workspace: Workspace, caret: Caret) -> int:
    corpus = workspace.corpus
    origin, offset = (workspace.offset_in_corpus(caret.source, at) for at in (0, caret.offset))
    openings = corpus.tokens.starts[corpus.sentence_bounds[:-1]]
    first, last = np.searchsorted(openings, [origin, offset + 1]).tolist()
    # Before its source's first sentence, the caret belongs to that one, not to the source before.
    return int(min(max(first, last - 1), len(openings) - 1))
