"""The layer of syntactic words over the tokens. It is words that are tagged."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from wordglass.arrays import Ints, bounds_of, lengths_of, ranges
from wordglass.corpus import Corpus, Tokens
from wordglass.corpus.characters import normalise
from wordglass.corpus.tokens import intern
from wordglass.tagging.word_rules import word_rules_of


@dataclass(frozen=True, eq=False)
class Words:
    """Some sentences. Token i is made of the words `parts[token_bounds[i]:token_bounds[i + 1]]`."""

    tokens: Tokens
    sentence_tokens: Ints
    """The bounds of the sentences, counted in tokens."""
    parts: Tokens
    token_bounds: Ints

    def __len__(self) -> int:
        return len(self.parts)

    @cached_property
    def sentence_bounds(self) -> Ints:
        """The bounds of the sentences, counted in words."""
        return self.token_bounds.take(self.sentence_tokens)

    def forms(self, positions: slice = slice(None)) -> list[str]:
        """Give words as typed, but for those that the text does not spell out: `de` in `du`."""
        parts = self.parts[positions]
        spellings = zip(parts.as_typed(), parts.types(), strict=True)
        return [typed if normalise(typed) == form else form for typed, form in spellings]


def words_of(corpus: Corpus, sentences: range) -> Words:
    bounds = corpus.sentence_bounds[sentences.start : sentences.stop + 1]
    tokens = corpus.tokens[bounds[0] : bounds[-1]].compact()

    # Each distinct type is cut once, and each token takes its words from its type's.
    cuts = list(map(word_rules_of(corpus.language).cut, tokens.vocabulary))
    listed = list(chain.from_iterable(cuts))
    vocabulary, ids = intern(listed)
    type_bounds, lengths = bounds_of(lengths_of(cuts)), lengths_of(listed)
    offsets = bounds_of(lengths)
    within = offsets[:-1] - np.repeat(offsets[type_bounds[:-1]], np.diff(type_bounds))

    sizes = np.diff(type_bounds).take(tokens.ids)
    rows = ranges(type_bounds.take(tokens.ids), sizes)
    token_bounds = bounds_of(sizes)
    starts = np.repeat(tokens.starts, sizes) + within.take(rows)
    _follow_typing(tokens, token_bounds, starts)
    ends = np.roll(starts, -1)
    ends[token_bounds[1:] - 1] = tokens.ends
    parts = Tokens(tokens.text, vocabulary, ids.take(rows), starts, ends)
    return Words(tokens, bounds - bounds[0], parts, token_bounds)


def _follow_typing(tokens: Tokens, token_bounds: Ints, starts: Ints) -> None:
    """Move the cuts in tokens that a ligature or a loose accent makes unlike their type in size."""
    differs = tokens.ends - tokens.starts != lengths_of(tokens.vocabulary).take(tokens.ids)
    for token in np.flatnonzero(differs & (np.diff(token_bounds) > 1)).tolist():
        origin = int(tokens.starts[token])
        typed = tokens.text[origin : tokens.ends[token]]
        for word in range(token_bounds[token] + 1, token_bounds[token + 1]):
            starts[word] = origin + _typed_length(typed, int(starts[word]) - origin)


def _typed_length(typed: str, length: int) -> int:
    """Find the longest beginning of `typed` that is normalised to `length` characters."""
    return bisect_right(range(len(typed)), length, key=lambda n: len(normalise(typed[:n]))) - 1
