"""The stretch of a document that best shows why it was found."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordglass.arrays import Floats, Ints, stable_order
from wordglass.corpus.characters import one_line
from wordglass.counting.pairs import distinct_ids
from wordglass.search.index import Index

WORDS = 36
REACH = WORDS - 4
"""How far apart its matches may be, so that each has some context."""
LONGEST_RUN = 300


@dataclass(frozen=True)
class Passage:
    runs: list[str]
    """Plain and marked text by turns, starting with plain."""
    page: str | None

    def __str__(self) -> str:
        return "".join(f"[{run}]" if at % 2 else run for at, run in enumerate(self.runs))


def passage_of(
    index: Index, document: int, weights: Mapping[str, float], places: Iterable[int] | None = None
) -> Passage:
    """Find where the most weight of different terms is. Mark those terms, or else `places`."""
    corpus, (first, last) = index.corpus, index.place_bounds[document:][:2].tolist()
    if first == last:
        return Passage([_tidy(corpus.document_text(document, LONGEST_RUN))], None)
    # The last row is for the stop words that have no term.
    worth = np.zeros(len(index.terms) + 1)
    worth[[index.ids[term] for term in weights]] = np.array(list(weights.values())) + 1e-9
    terms = index.word_terms[index.word_at[first:last]]
    found = (
        np.flatnonzero(worth[terms])
        if places is None
        else distinct_ids(np.fromiter(places, np.intp)) - first
    )

    start = _best_start(found, terms[found], worth) if len(found) else 0
    start = max(min(start, last - first - WORDS), 0)
    stop = min(start + WORDS, last - first)
    marked = distinct_ids(index.token_at[first + found[(start <= found) & (found < stop)]])

    # At either end of the document, the punctuation there is taken in.
    tokens, (opening, closing) = corpus.tokens, corpus.document_bounds[document:][:2]
    is_cut = start > 0, stop < last - first
    left = tokens.starts[index.token_at[first + start] if is_cut[0] else opening]
    right = tokens.ends[index.token_at[first + stop - 1] if is_cut[1] else closing - 1]
    edges = [left, *np.stack([tokens.starts[marked], tokens.ends[marked]], 1).ravel(), right]
    runs = [_tidy(corpus.text[a:b]) for a, b in pairwise(edges)]
    runs[0] = "… " * is_cut[0] + runs[0]
    runs[-1] += " …" * is_cut[1]
    return Passage(runs, corpus.page_at(int(edges[1] if len(marked) else left)))


def _best_start(found: Ints, terms: Ints, worth: Floats) -> int:
    """Try a window from each match, and centre the matches of the best one.

    A match counts for the windows in which it is the first of its term. Those are a run, so its
    worth is added where the run starts and taken off where it ends.
    """
    order = stable_order(terms + 1)
    previous = np.full(len(found), -1)
    previous[order[1:]] = np.where(np.diff(terms[order]) == 0, order[:-1], -1)
    firsts = np.maximum(previous + 1, found.searchsorted(found - REACH, side="right"))
    # Whole numbers add up exactly, so that of equal windows the first is chosen.
    values = np.ceil(worth * 1e6)[terms]
    changes = np.bincount(firsts, values, len(found))
    changes[1:] -= values[:-1]
    best = int(found[changes.cumsum().argmax()])
    last = int(found[found.searchsorted(best + REACH) - 1])
    return (best + last + 1 - WORDS) // 2


def _tidy(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= LONGEST_RUN else f"{text[:LONGEST_RUN]}…"
