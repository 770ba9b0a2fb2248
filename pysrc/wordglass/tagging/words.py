"""The layer of syntactic words over the tokens. It is words that are tagged."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, count

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, lengths_of, owners_of, ranges, spread
from wordglass.corpus import Corpus, Tokens
from wordglass.corpus.characters import normalise
from wordglass.tagging.fusions import whole_fusions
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
        return self.token_bounds[self.sentence_tokens]

    def of_sentences(self, run: range) -> "Words":
        sentence_tokens = self.sentence_tokens[run.start : run.stop + 1]
        first, last = sentence_tokens[[0, -1]]
        bounds = self.token_bounds[first : last + 1]
        parts = self.parts[bounds[0] : bounds[-1]]
        return Words(self.tokens[first:last], sentence_tokens - first, parts, bounds - bounds[0])

    def places(self) -> Ints:
        """Give each word's place in its sentence, from 0."""
        sizes = np.diff(self.sentence_bounds)
        return ranges(np.zeros_like(sizes), sizes)

    def forms(self, positions: slice = slice(None)) -> list[str]:
        """Give words as typed, but for those that the text does not spell out: `de` in `du`."""
        parts = self.parts[positions]
        spellings = zip(parts.as_typed(), parts.types(), strict=True)
        return [
            form if typed == form or normalise(typed) != form else typed
            for typed, form in spellings
        ]

    def spaces_after(self) -> Mask:
        """Mark the tokens that a gap follows."""
        following = [self.tokens.text[end : end + 1] for end in self.tokens.ends.tolist()]
        return np.fromiter(map(cache(_is_gap), following), np.bool_, len(following))


def _is_gap(character: str) -> bool:
    return character.isspace() or not character.isprintable() or not character


def words_of(corpus: Corpus, sentences: range) -> Words:
    bounds = corpus.sentence_bounds[sentences.start : sentences.stop + 1]
    tokens, bounds = corpus.tokens[bounds[0] : bounds[-1]], bounds - bounds[0]
    if len(tokens) < len(corpus.tokens):
        tokens = tokens.compact()

    # Each distinct type is cut once. Few are, so the other tokens are only copied.
    type_ids = dict(zip(tokens.vocabulary, count()))
    cuts = word_rules_of(corpus.language).cuts(type_ids)
    type_sizes = np.zeros(len(tokens.vocabulary), np.intp)
    type_sizes[list(cuts)] = lengths_of(cuts.values())
    is_cut = gather(type_sizes > 0, tokens.ids)
    is_cut[whole_fusions(tokens, bounds, corpus.language)] = False
    cut = np.flatnonzero(is_cut)
    pieces, piece_bounds = _pieces(tokens[cut], cuts, bounds_of(type_sizes), type_ids)

    places = ranges(cut + piece_bounds[:-1] - np.arange(len(cut)), np.diff(piece_bounds))
    opens_token = np.ones(len(tokens) - len(cut) + len(pieces) + 1, np.bool_)
    opens_token[places] = False
    opens_token[places[piece_bounds[:-1]]] = True

    def merged(whole: Ints, of_pieces: Ints) -> Ints:
        column = spread(whole, opens_token[:-1])
        column[places] = of_pieces
        return column

    parts = Tokens(
        tokens.text,
        pieces.vocabulary,
        merged(tokens.ids, pieces.ids),
        merged(tokens.starts, pieces.starts),
        merged(tokens.ends, pieces.ends),
    )
    return Words(tokens, bounds, parts, np.flatnonzero(opens_token))


def _pieces(
    tokens: Tokens, cuts: dict[int, list[str]], type_bounds: Ints, type_ids: dict[str, int]
) -> tuple[Tokens, Ints]:
    """Give the words of tokens that are all cut, and their bounds. New types join `type_ids`."""
    listed = list(chain.from_iterable(cuts.values()))
    ids = np.array([type_ids.setdefault(word, len(type_ids)) for word in listed], np.int32)
    firsts, sizes = type_bounds[tokens.ids], np.diff(type_bounds)[tokens.ids]
    rows, bounds = ranges(firsts, sizes), bounds_of(sizes)

    offsets = bounds_of(lengths_of(listed))
    starts = np.repeat(tokens.starts - offsets[firsts], sizes) + offsets[rows]
    is_spelt = np.zeros(len(tokens.vocabulary), np.bool_)
    is_spelt[list(cuts)] = ["".join(words) == tokens.vocabulary[n] for n, words in cuts.items()]
    lengths = offsets[firsts + sizes] - offsets[firsts]
    is_odd = is_spelt[tokens.ids] & (tokens.ends - tokens.starts != lengths)
    for token in np.flatnonzero(is_odd).tolist():
        _follow_typing(tokens[token : token + 1], starts[bounds[token] + 1 : bounds[token + 1]])
    ends = np.roll(starts, -1)
    ends[bounds[1:] - 1] = tokens.ends

    # As `de` and `le` in `du`, each word of a fusion stands for the whole token.
    whole = tokens[owners_of(bounds)]
    fused = ~is_spelt[whole.ids]
    starts[fused], ends[fused] = whole.starts[fused], whole.ends[fused]
    return Tokens(tokens.text, list(type_ids), ids[rows], starts, ends), bounds


def _follow_typing(token: Tokens, cuts: Ints) -> None:
    """Move the cuts in a token that a ligature or a loose accent makes unlike its type in size."""
    [typed], origin = token.as_typed(), int(token.starts[0])
    cuts[:] = [origin + _typed_length(typed, cut - origin) for cut in cuts.tolist()]


def _typed_length(typed: str, length: int) -> int:
    """Find the longest beginning of `typed` that is normalised to `length` characters."""
    return bisect_right(range(len(typed)), length, key=lambda n: len(normalise(typed[:n]))) - 1
