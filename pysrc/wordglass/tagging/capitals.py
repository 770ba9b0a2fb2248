"""Find the words whose case says nothing about them, since any word would have it there."""

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, ranges
from wordglass.corpus import Tokens
from wordglass.corpus.spellings import spellings_of

FEWEST_IN_HEADLINE = 4
"""Fewer capitalised words than this, with no others beside them, are more likely a name."""
LONGEST_SMALL_WORD = 3
"""Headlines leave `of` and `the` in lower case."""
GLANCE = 6
"""How many of a sentence's words are looked at first."""

# In this order, the greatest in a sentence says how the sentence is written.
NO_CASE, UPPER, CAPITALISED, SMALL_LOWER, LOWER = range(5)


def _case_of(word: str) -> int:
    if word[0].isupper():
        return UPPER if word.isupper() else CAPITALISED
    return LOWER if word[0].islower() else NO_CASE


def _cases(types: list[str]) -> Ints:
    spellings = spellings_of(types)
    cases = spellings.classified(_case_of).astype(np.uint8)
    cases[(cases == LOWER) & (spellings.sizes <= LONGEST_SMALL_WORD)] = SMALL_LOWER
    return cases


def forced_case(words: Tokens, sentence_bounds: Ints) -> Mask:
    """Mark the capitals that open a sentence or fill a headline, and sentences all in one case."""
    type_cases = _cases(words.vocabulary)
    starts, sizes = sentence_bounds[:-1], np.diff(sentence_bounds)
    forced = np.zeros(len(words), np.bool_)

    # Most sentences show at once that they are ordinary: a capital, and soon a long word without.
    glanced_at = np.minimum(starts + np.arange(GLANCE)[:, None], starts + sizes - 1)
    opening = gather(type_cases, gather(words.ids, glanced_at))
    is_ordinary = _is_capitalised(opening[0]) & (opening == LOWER).any(0)
    forced[starts[is_ordinary]] = True

    starts, sizes = starts[~is_ordinary], sizes[~is_ordinary]
    rest = ranges(starts, sizes)
    forced[rest] = _forced(gather(type_cases, gather(words.ids, rest)), bounds_of(sizes))
    return forced


def _is_capitalised(cases: Ints) -> Mask:
    found: Mask = (cases == UPPER) | (cases == CAPITALISED)
    return found


def _forced(cases: Ints, sentence_bounds: Ints) -> Mask:
    capitalised = _is_capitalised(cases)
    starts, sizes = sentence_bounds[:-1], np.diff(sentence_bounds)
    capitals = np.diff(np.searchsorted(np.flatnonzero(capitalised), sentence_bounds))
    lowest = np.maximum.reduceat(cases, starts)
    is_headline = (lowest <= UPPER) | ((lowest < LOWER) & (capitals >= FEWEST_IN_HEADLINE))

    # Nearly every sentence opens with a letter, so only the others are searched for their first.
    late = cases[starts] == NO_CASE
    searched = ranges(starts[late], sizes[late])
    lettered = np.append(searched[cases[searched] != NO_CASE], 0)
    firsts = starts.copy()
    firsts[late] = lettered[np.searchsorted(lettered[:-1], starts[late])]

    forced = np.zeros(len(cases), np.bool_)
    forced[firsts] = forced[ranges(starts[is_headline], sizes[is_headline])] = True
    forced &= capitalised
    forced[ranges(starts[capitals == 0], sizes[capitals == 0])] = True
    return forced


def readings_of(words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Mask, Ints]:
    """List the types as they are spelt and, where their case is forced, again in any case.

    Give each reading's type, whether it is in any case, and each word's reading.
    """
    forced = np.flatnonzero(forced_case(words, sentence_bounds))
    again = np.zeros(len(words.vocabulary), np.bool_)
    again[words.ids[forced]] = True
    types = np.append(np.arange(len(again)), np.flatnonzero(again))
    readings = words.ids.astype(np.intp)
    readings[forced] = (np.cumsum(again) + len(again) - 1)[readings[forced]]
    return types, np.arange(len(types)) >= len(again), readings
