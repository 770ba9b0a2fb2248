"""Search the documents with a regular expression, however their characters were typed."""

import re
from itertools import islice, pairwise

import numpy as np

from wordglass.arrays import Ints, bounds_of, gather
from wordglass.corpus import Corpus
from wordglass.corpus.characters import LAYOUT_HINTS, LIGATURES, SAME_AS, normalise
from wordglass.errors import InputError
from wordglass.patterns.combining import with_marks
from wordglass.patterns.lines import Concordance
from wordglass.patterns.time_limit import time_limit
from wordglass.patterns.values import regular_expression
from wordglass.slices import Slices, finish

CHARACTERS_A_SLICE = 100_000
MATCHES_A_SLICE = 200_000
MOST_HITS = 5_000_000

_ALIKE = SAME_AS | dict.fromkeys("\xa0\u202f\u2009", " ")
_UNEVEN = re.compile(f"[\u0300-\u036f]+|[{LAYOUT_HINTS}{''.join(LIGATURES)}]|\r(?=\n)")
_speaks_of_lines = re.compile(r"\\n|(?<![\[\\])[$^]").search


class Respelt:
    """A text with the one spelling that tokens are given, and the way back to the text as typed."""

    def __init__(self, typed: str) -> None:
        pieces, stretches, done = [], [(0, 0, 0)], 0
        is_even = typed.isascii() and "\r" not in typed
        for odd in () if is_even else _UNEVEN.finditer(typed):
            is_accent = "\u0300" <= odd[0] < "\u0370"
            start = max(odd.start() - is_accent, done)
            spelt = normalise(typed[start : odd.end()]).replace("\r", "")
            pieces += [typed[done:start], spelt]
            stretches.append((start, done := odd.end(), len(spelt)))
        self.text = "".join([*pieces, typed[done:]])
        for character, usual in () if is_even else _ALIKE.items():
            self.text = self.text.replace(character, usual)
        self._starts, self._ends, sizes = np.array(stretches, np.intp).T
        self._shifts = bounds_of(sizes - (self._ends - self._starts))
        self._new_starts = self._starts + self._shifts[:-1]
        self._new_ends = self._new_starts + sizes

    def from_typed(self, offsets: Ints) -> Ints:
        return offsets + gather(self._shifts, self._ends.searchsorted(offsets, "right"))

    def typed(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """Half of a ligature becomes the whole of it."""
        before = self._new_starts.searchsorted(starts, "right") - 1
        beyond = starts - self._new_ends[before]
        first = np.where(beyond < 0, self._starts[before], self._ends[before] + beyond)
        before = np.maximum(self._new_starts.searchsorted(ends) - 1, 0)
        last = self._ends[before] + np.maximum(ends - self._new_ends[before], 0)
        return first.astype(np.int32), np.where(starts == ends, first, last).astype(np.int32)


def unwrapped(corpus: Corpus) -> str:
    """Make a space of each line end that is only a wrap. Soft hyphens keep the text's length."""
    tokens, text = corpus.tokens, corpus.text
    starts = corpus.layout.lines[corpus.wrapped]
    ends = tokens.ends[tokens.starts.searchsorted(starts) - 1]
    pieces, done = [], 0
    for end, start in zip(ends.tolist(), starts.tolist(), strict=True):
        pieces += [text[done:end], " ".ljust(start - end, "\xad")]
        done = start
    return "".join([*pieces, text[done:]])


def compiled(expression: str) -> re.Pattern[str]:
    # It is compiled as typed first, so that an error points at what was typed.
    regular_expression(expression, re.MULTILINE)
    return regular_expression(Respelt(expression).text, re.MULTILINE)


class ExpressionSearch:
    """A search that can be made a slice at a time. No hit is empty, or leaves its document."""

    def __init__(self, corpus: Corpus, expression: str) -> None:
        self.corpus, typed = corpus, compiled(expression)
        self._respelt = Respelt(corpus.text if _speaks_of_lines(expression) else unwrapped(corpus))
        self._expression = with_marks(typed, self._respelt.text)
        starts = self._respelt.from_typed(corpus.document_offsets)
        self._bounds = np.append(starts, len(self._respelt.text))
        self._done = 0
        """The documents that are done."""
        self._within = 0
        """Where to go on in the next, if its matches were too many for one slice."""
        self._found = [np.zeros((0, self._expression.groups + 1, 2), np.int32)]

    def steps(self) -> Slices:
        while self._done < len(self._bounds) - 1:
            end = int(self._bounds.searchsorted(self._bounds[self._done] + CHARACTERS_A_SLICE))
            self._search(self._bounds[self._done : end + 1].tolist())
            yield "Searching", int(self._bounds[self._done] + self._within) / int(self._bounds[-1])

    def _search(self, bounds: list[int]) -> None:
        text, matches = self._respelt.text, self._expression.finditer
        groups, room = range(self._expression.groups + 1), MOST_HITS - sum(map(len, self._found))
        done, within = self._done, self._within
        edges: list[int] = []
        with time_limit(bounds[-1] - bounds[0]):
            for start, end in pairwise(bounds):
                found = matches(text[start:end].rstrip(), within)
                for match in islice(found, MATCHES_A_SLICE):
                    if match.end() > match.start():
                        edges += [start + max(n, 0) for group in groups for n in match.span(group)]
                if within := next((match.start() for match in found), 0):
                    break
                done += 1
        if len(edges) > room * 2 * len(groups):
            raise InputError(f"Over {MOST_HITS:,} hits. Narrow the search.")
        self._found.append(np.array(edges, np.int32).reshape(-1, len(groups), 2))
        self._done, self._within = done, within

    def result(self) -> Concordance:
        finish(self.steps())
        hit, *groups = (
            self._respelt.typed(*group) for group in np.vstack(self._found).transpose(1, 2, 0)
        )
        names = {number: name for name, number in self._expression.groupindex.items()}
        captures = {names.get(n, str(n)): group for n, group in enumerate(groups, 1)}
        return Concordance(self.corpus, *tokens_touched(self.corpus, *hit), hit, captures)


def tokens_touched(corpus: Corpus, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    tokens = corpus.tokens
    return tokens.ends.searchsorted(starts, "right"), tokens.starts.searchsorted(ends)
