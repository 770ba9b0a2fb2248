"""Where lines and paragraphs start, and which line ends are only a wrap in mid-sentence."""

import re
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, lengths_of, owners_of
from wordglass.corpus.characters import blank_start
from wordglass.corpus.pages import lines_of
from wordglass.corpus.tokens import Tokens
from wordglass.languages import Language

USUAL_WRAP = 60
WIDEST_WRAP = 200
MOST_LINES_A_SENTENCE = 8

is_stop = re.compile(r"[.!?…。！？؟।॥]+").fullmatch


@dataclass(frozen=True)
class Layout:
    lines: Ints
    """The offset of the first token of each line that has any."""
    opens_paragraph: Mask

    @property
    def paragraphs(self) -> Ints:
        return self.lines[self.opens_paragraph]


def layout_of(text: str) -> Layout:
    lines = lines_of(text)
    sizes = lengths_of(lines)
    indents = np.fromiter(map(blank_start, lines), np.intp)
    filled = np.flatnonzero(indents < sizes)
    offsets = (bounds_of(sizes)[:-1] + indents)[filled]
    return Layout(offsets.astype(np.int32), np.diff(filled, prepend=-2) > 1)


def wrapped_lines(layout: Layout, tokens: Tokens, language: Language) -> Mask:
    """Find the lines that start only because the line before was full.

    Hard-wrapped prose is told from a list, whose lines are uneven or have no full stops.
    """
    opens_paragraph = layout.opens_paragraph
    if opens_paragraph.all():
        return ~opens_paragraph
    lines = np.searchsorted(tokens.starts, layout.lines)
    firsts = np.flatnonzero(opens_paragraph)
    paragraph = owners_of(np.append(firsts, len(lines)))
    widths = tokens.ends[np.append(lines[1:], len(tokens)) - 1] - tokens.starts[lines]
    widest = np.maximum.reduceat(widths, firsts)[paragraph]

    # Each line is judged by its own first token and by the line before it.
    first, last = tokens[lines], tokens[lines - 1]
    fill = (np.roll(widths, 1) + 1 + first.ends - first.starts) / widest
    open_ended = ~opens_paragraph & ~last.where(is_stop)
    dangles = last.where(lambda token: token.lower() in language.stop_words)
    # Where even the first line has no capital, the lack of one says nothing.
    is_capitalised = ~first.where(str.islower)[firsts][paragraph]
    is_lower = first.where(lambda token: token.islower() or (len(token) > 1 and token.isupper()))
    runs_on = open_ended & ((is_lower & is_capitalised) | dangles | last.where(",".__eq__))

    def in_paragraph(counts: Ints | Mask) -> Ints:
        return np.add.reduceat(counts, firsts, dtype=np.intp)[paragraph]

    is_stop_at = tokens.where(is_stop)
    stops = np.add.reduceat(is_stop_at, lines, dtype=np.intp)
    inner_stops = in_paragraph(stops - is_stop_at[np.append(lines[1:], len(tokens)) - 1])
    line_ends = in_paragraph(~opens_paragraph)
    is_verse = (line_ends > 1) & (
        in_paragraph(~first.where(str.istitle) | (dangles & open_ended)) == 0
    )
    is_wide = widest >= USUAL_WRAP
    has_stops = in_paragraph(stops) * MOST_LINES_A_SENTENCE >= line_ends
    is_prose = (has_stops | (is_wide & is_capitalised)) & (widest <= WIDEST_WRAP)

    evidence = open_ended & (runs_on | (is_lower & (inner_stops > 0))) & (fill > 0.6)
    # In a short paragraph, that every line is full may be all the evidence there is.
    is_full = open_ended & (fill >= 1) & ~first.where(language.opens_sentence)
    is_wrapped = (3 * in_paragraph(evidence) >= line_ends) | (
        is_wide & has_stops & (in_paragraph(is_full) == line_ends)
    )
    is_wrapped &= is_prose & ~is_verse
    continues: Mask = is_wrapped & ~opens_paragraph & (runs_on | (fill > 0.75))
    return continues
