"""Find where sentences start."""

import re

import numpy as np

from wordglass.arrays import Ints, Mask, gather
from wordglass.corpus.abbreviations import with_capitals
from wordglass.corpus.layout import is_stop
from wordglass.corpus.spellings import UNUSUAL, spellings_of
from wordglass.corpus.tokens import Tokens
from wordglass.languages import Language

MOST_CLOSERS = 3

_may_close = re.compile(r"""["'”“‘’»«›‹)\]}_*]|''""").fullmatch
_is_item_number = re.compile(r"\d{1,3}(\.\d+)*|[a-z]|[IVX]{1,4}").fullmatch
_cannot_open = re.compile(r"[,;:.!?…)\]}]+").fullmatch


def sentence_starts(tokens: Tokens, new_lines: Ints, language: Language) -> Ints:
    """Give the first token of each sentence, given the offsets of the lines that start one."""
    starts = np.zeros(len(tokens), np.bool_)
    starts[np.searchsorted(tokens.starts, new_lines)] = True

    marks = np.flatnonzero(gather(_may_end(tokens.vocabulary), tokens.ids[:-1]))
    following = _past_closers(tokens, marks + 1, language)
    marks, following = marks[following < len(tokens)], following[following < len(tokens)]
    mark, after = tokens[marks], tokens[following]

    titles = with_capitals(language.titles)
    is_full_stop = mark.where(".".__eq__)
    spaced = after.starts > tokens.ends[following - 1]
    is_final = is_full_stop | mark.where(lambda token: token[-1] in language.final_marks)
    # `“Why?” he asked` and `well... maybe` go on; after a bare full stop even lower case is new.
    ends = ~after.where(str.islower) | (is_final & spaced & (following == marks + 1))
    abbreviated = np.flatnonzero(~mark.where(is_stop))
    may_be_last = mark[abbreviated].where(lambda token: token[:-1] not in titles and len(token) > 2)
    ends[abbreviated] = may_be_last & after[abbreviated].where(language.opens_sentence)
    unspaced = np.flatnonzero(is_full_stop & ~spaced)
    ends[unspaced] &= after[unspaced].where(str.istitle)
    ends &= ~after.where(_cannot_open)
    # The `1.` that opens a line of a list belongs to what follows it.
    opening = np.flatnonzero(is_full_stop & starts[marks - 1])
    ends[opening] &= ~tokens[marks[opening] - 1].where(_is_item_number)
    starts[following[ends]] = True
    return np.flatnonzero(starts)


def _may_end(types: list[str]) -> Mask:
    may_end = np.zeros(len(types), np.bool_)
    rows = np.flatnonzero(spellings_of(types).have(UNUSUAL)).tolist()
    may_end[[row for row in rows if types[row][-1] == "." or is_stop(types[row])]] = True
    return may_end


def _past_closers(tokens: Tokens, positions: Ints, language: Language) -> Ints:
    """Step over the quotation marks and brackets that close a sentence."""
    positions, rows = positions.copy(), np.arange(len(positions))
    for _ in range(MOST_CLOSERS):
        rows = rows[positions[rows] < len(tokens)]
        here = positions[rows]
        attached: Mask = tokens.starts[here] == tokens.ends[here - 1]
        if language.spaced_closers:
            attached |= tokens[here].where(language.spaced_closers.__contains__)
        rows = rows[attached][tokens[here[attached]].where(_may_close)]
        positions[rows] += 1
    return positions
