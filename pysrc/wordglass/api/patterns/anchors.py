"""Marks that find their place again after an edit, and that hold nothing of the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordglass.api.utf16 import Utf16
from wordglass.arrays import Ints
from wordglass.corpus import Corpus
from wordglass.corpus.chunks import SPREAD
from wordglass.patterns.judging import lines_of_spans
from wordglass.patterns.lines import Concordance
from wordglass.working import Span

MARGIN = 20
CHARACTERS_A_CALL = 2000
"""Hashing a stretch on its own takes as long as hashing this much of the whole text."""


@dataclass(frozen=True)
class PatternMark:
    """A stretch that a pattern should find, or should not. Offsets are in UTF-16 units."""

    source: str
    start: int
    end: int
    right: bool = True
    length: int = 0
    """In code points. With 0 there are no hashes, and the offsets are taken on trust."""
    before: int = 0
    """A hash of the stretch with the characters before it."""
    after: int = 0


def _running_hashes(text: str) -> Ints:
    """The hash of `text[start:end]` is the difference of the values at `end - 1` and `start`."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.uint64)
    pairs = (codes[:-1] << np.uint64(21) | codes[1:]) * SPREAD
    pairs = (pairs ^ pairs >> np.uint64(29)) * SPREAD >> np.uint64(32)
    return np.append(np.uint32(0), np.cumsum(pairs, dtype=np.uint32))


class _Text:
    def __init__(self, text: str, marks: int) -> None:
        self._is_hashed_whole = len(text) < marks * CHARACTERS_A_CALL
        self.is_ambiguous = False
        """Whether a mark that had moved was found in several places."""
        self.size, self._padded = len(text), "\0" * MARGIN + text + "\0" * MARGIN
        self.offsets = Utf16(text)

    @cached_property
    def _hashes(self) -> Ints:
        return _running_hashes(self._padded)

    def hashes_at(self, start: int, length: int) -> tuple[int, int]:
        own = slice(start, start + length + 2 * MARGIN)
        at = (
            self._hashes[own] if self._is_hashed_whole else _running_hashes(self._padded[own])
        ).item
        return (at(-MARGIN - 1) - at(0)) % 2**32, (at(-1) - at(MARGIN)) % 2**32

    def place_of(self, mark: PatternMark, expected: int) -> tuple[int, int] | None:
        """Give the nearest place where both sides are as they were, or failing that, either.

        With it comes the number of characters around it that agree.
        """
        if not 0 < mark.length <= self.size:
            return None
        is_inside = 0 <= expected <= self.size - mark.length
        if is_inside and self.hashes_at(expected, mark.length) == (mark.before, mark.after):
            return expected, 2 * MARGIN
        reach = mark.length + MARGIN - 1
        windows = self._hashes[reach:] - self._hashes[:-reach]
        before, after = windows[:-MARGIN] == mark.before, windows[MARGIN:] == mark.after
        for fits in before & after, before | after:
            if len(places := np.flatnonzero(fits)):
                self.is_ambiguous |= len(places) > 1
                place = int(places[np.abs(places - expected).argmin()])
                sides = (place, before[place]), (self.size - place - mark.length, after[place])
                return place, sum(min(size, MARGIN) for size, agrees in sides if agrees)
        return None


class Anchors:
    """`spans` has each mark's place now, in code points, or None if its text is not there."""

    def __init__(self, corpus: Corpus, *marks: PatternMark) -> None:
        self._corpus, self.marks = corpus, marks
        self._texts: dict[str, _Text] = {}
        self.spans: list[Span | None] = [None] * len(marks)
        # Of two marks that claim one place, the one with more evidence has it.
        claims = sorted(self._claims(), key=lambda claim: claim[0])
        for span, row in {span: row for _, span, row in claims}.items():
            self.spans[row] = span

    def _claims(self) -> Iterator[tuple[int, Span, int]]:
        # A mark has most likely moved as far as the one before it.
        drifts: dict[str, int] = {}
        for row, mark in sorted(enumerate(self.marks), key=lambda each: each[1].start):
            if mark.source not in self._sources:
                continue
            text = self._text(mark.source)
            old, end = map(text.offsets.code_points, (mark.start, mark.end))
            if not mark.length and 0 <= old < end <= text.size:
                yield 0, Span(mark.source, old, end), row
            elif found := text.place_of(mark, old + drifts.get(mark.source, 0)):
                new, evidence = found
                drifts[mark.source] = new - old
                yield evidence, Span(mark.source, new, new + mark.length), row

    @cached_property
    def _sources(self) -> dict[str, str]:
        return {source.id: source.text for source in self._corpus.sources}

    def _text(self, source: str) -> _Text:
        if source not in self._texts:
            self._texts[source] = _Text(self._sources[source], len(self.marks))
        return self._texts[source]

    def marked(self, right: bool) -> list[Span]:
        pairs = zip(self.marks, self.spans, strict=True)
        return [span for mark, span in pairs if span and mark.right == right]

    @cached_property
    def lines(self) -> list[Concordance]:
        """Those of the right marks, and those of the wrong."""
        return [lines_of_spans(self._corpus, self.marked(right)) for right in (True, False)]

    def mark_at(self, span: Span, right: bool) -> PatternMark:
        text, length = self._text(span.source), span.end - span.start
        start, end = map(text.offsets.units, (span.start, span.end))
        return PatternMark(
            span.source, start, end, right, length, *text.hashes_at(span.start, length)
        )

    def renewed(self) -> list[PatternMark]:
        """Give the marks as they would be made now. One that is lost may come back, by an undo."""
        pairs = zip(self.marks, self.spans, strict=True)
        return [self.mark_at(span, mark.right) if span else mark for mark, span in pairs]

    def are_outdated(self) -> bool:
        """Marks that have only slid a little are as easy to find as they were."""
        if any(text.is_ambiguous for text in self._texts.values()):
            return True
        for mark, span in zip(self.marks, self.spans, strict=True):
            if span:
                text = self._text(span.source)
                hashes = text.hashes_at(span.start, span.end - span.start)
                has_left = abs(text.offsets.units(span.start) - mark.start) > MARGIN
                if has_left or hashes != (mark.before, mark.after):
                    return True
        return False
