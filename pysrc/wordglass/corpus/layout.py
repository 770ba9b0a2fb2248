"""Where lines and paragraphs start, and which line ends are only a wrap in mid-sentence."""

import re
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, lengths_of, owners_of, run_bounds
from wordglass.corpus.tokens import Tokens
from wordglass.languages import Language

WIDEST_WRAP = 200
MOST_LINES_A_SENTENCE = 8

is_stop = re.compile(r"[.!?…。！？؟।॥]+").fullmatch


@dataclass(frozen=True)
class Layout:
    lines: Ints
    """The first token of each line that has any."""
    opens_paragraph: Mask
    continues: Mask
    """Whether the line goes on with the sentence of the line before."""

    @property
    def paragraphs(self) -> Ints:
        return self.lines[self.opens_paragraph]


def layout_of(tokens: Tokens, language: Language) -> Layout:
    line_starts = bounds_of(lengths_of(tokens.text.splitlines(keepends=True)))[:-1]
    firsts = np.searchsorted(tokens.starts, line_starts.astype(np.int32))
    firsts = firsts[firsts < len(tokens)]
    # A blank line has the same first token as the line after it.
    runs = run_bounds(firsts)
    lines = firsts[runs[:-1]]
    opens_paragraph = (np.diff(runs) > 1) | (lines == 0)
    if opens_paragraph.all():
        return Layout(lines, opens_paragraph, ~opens_paragraph)
    return Layout(lines, opens_paragraph, _wraps(tokens, language, lines, opens_paragraph))


def _wraps(tokens: Tokens, language: Language, lines: Ints, opens_paragraph: Mask) -> Mask:
    """Tell hard-wrapped prose from a list, whose lines are uneven or have no full stops."""
    firsts = np.flatnonzero(opens_paragraph)
    paragraph = owners_of(np.append(firsts, len(lines)))
    widths = tokens.ends[np.append(lines[1:], len(tokens)) - 1] - tokens.starts[lines]
    widest = np.maximum.reduceat(widths, firsts)[paragraph]

    # Each line is judged by its own first token and by the line before it.
    first, last = tokens[lines], tokens[lines - 1]
    fill = (np.roll(widths, 1) + 1 + first.ends - first.starts) / widest
    open_ended = ~opens_paragraph & ~last.where(is_stop)
    runs_on = open_ended & (
        first.where(lambda token: token.islower() or (len(token) > 1 and token.isupper()))
        | last.where(lambda token: token == "," or token.lower() in language.stop_words)
    )

    def in_paragraph(counts: Ints | Mask) -> Ints:
        return np.add.reduceat(counts, firsts, dtype=np.intp)[paragraph]

    stops = in_paragraph(np.add.reduceat(tokens.where(is_stop), lines, dtype=np.intp))
    line_ends = in_paragraph(~opens_paragraph)
    is_prose = (stops * MOST_LINES_A_SENTENCE >= line_ends) & (widest <= WIDEST_WRAP)
    # In the only break of a two-line paragraph, a full first line is all the evidence there is.
    is_wrapped = (3 * in_paragraph(runs_on & (fill > 0.6)) >= line_ends) | (
        (widest >= 60) & (in_paragraph(open_ended & (fill >= 1)) == line_ends)
    )
    continues: Mask = is_prose & is_wrapped & open_ended & (runs_on | (fill > 0.75))
    return continues
