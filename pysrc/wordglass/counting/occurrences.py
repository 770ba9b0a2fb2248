"""Every occurrence of a term, be it a word or a word n-gram, in the order of the text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from wordglass.arrays import Ints, owners_of
from wordglass.corpus import Corpus, Tokens
from wordglass.corpus.terms import PUNCTUATION
from wordglass.corpus.token_rules import READER, TOKEN_RULES
from wordglass.counting.pairs import distinct_pairs
from wordglass.errors import InputError
from wordglass.working import Span

LONGEST_NGRAM = 5
MOST_SPANS = 500


@dataclass(frozen=True, eq=False)
class Phrases(Sequence[str]):
    """A sorted vocabulary of n-grams, each spelled out only when it is asked for."""

    words: Sequence[str]
    word_ids: Ints
    """A row for each n-gram."""

    def __len__(self) -> int:
        return len(self.word_ids)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        if isinstance(index, slice):
            return Phrases(self.words, self.word_ids[index])
        return " ".join([self.words[word] for word in self.word_ids[index].tolist()])


@dataclass(frozen=True, eq=False)
class Occurrences:
    corpus: Corpus
    tokens: Tokens
    vocabulary: Sequence[str]
    ids: Ints
    first_tokens: Ints
    last_tokens: Ints
    document_bounds: Ints

    def spans(self, terms: int | Ints, documents: Sequence[int] | None = None) -> tuple[Span, ...]:
        """Point at the first occurrences of some terms, in some documents or in all."""
        wanted = np.zeros(len(self.vocabulary), np.bool_)
        wanted[terms] = True
        bounds = self.document_bounds
        stretches = [bounds[[0, -1]]] if documents is None else [bounds[d:][:2] for d in documents]
        found = np.concatenate(
            [
                start + np.flatnonzero(wanted.take(self.ids[start:end]))[:MOST_SPANS]
                for start, end in stretches
            ]
        )
        starts = self.tokens.starts[self.first_tokens[found]]
        return self.corpus.spans(starts, self.tokens.ends[self.last_tokens[found]])


def occurrences_in(corpus: Corpus, ngram: int = 1, token_rule: str = READER) -> Occurrences:
    """Find the n-grams of words.

    An n-gram steps over punctuation, but not over a stop word or the end of a sentence.
    """
    if not 1 <= ngram <= LONGEST_NGRAM:
        raise InputError(f"A term has 1 to {LONGEST_NGRAM} words, not {ngram}.")
    tokens, terms = corpus.tokens_by(token_rule), corpus.terms_by(token_rule)
    documents = corpus.document_bounds_in(tokens)
    vocabulary: Sequence[str] = terms.vocabulary
    if ngram == 1:
        firsts = lasts = np.flatnonzero(terms.ids >= 0)
        ids = terms.ids.take(firsts)
    else:
        bounds = corpus.sentence_bounds if TOKEN_RULES[token_rule].knows_sentences else documents
        windows = _windows(np.flatnonzero(terms.ids != PUNCTUATION), ngram, owners_of(bounds))
        windows = windows[:, (terms.ids.take(windows) >= 0).all(axis=0)]
        words = terms.ids.take(windows)
        ids = words[0]
        for column in words[1:]:
            pairs = distinct_pairs(ids, column)
            ids = pairs.ids
        firsts, lasts = windows[0], windows[-1]
        vocabulary = Phrases(vocabulary, words[:, pairs.rows].T)
    document_bounds = np.searchsorted(firsts, documents)
    return Occurrences(corpus, tokens, vocabulary, ids, firsts, lasts, document_bounds)


def _windows(positions: Ints, size: int, groups: Ints) -> Ints:
    """Stack, as columns, each run of `size` positions that lies within one group."""
    count = max(len(positions) - size + 1, 0)
    windows = np.stack([positions[shift:][:count] for shift in range(size)])
    return windows[:, groups.take(windows[0]) == groups.take(windows[-1])]
