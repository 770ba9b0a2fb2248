"""The first layer: what is known of some sentences before any rule is read."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from wordglass.arrays import gather
from wordglass.corpus import Corpus
from wordglass.corpus.tokens import intern
from wordglass.extraction.items import POS, Items
from wordglass.extraction.names import Names
from wordglass.extraction.names.kinds import Spans
from wordglass.extraction.rules.lexicon import UNLISTED
from wordglass.tagging.models import DEFAULT_MODEL, tagger_of
from wordglass.tagging.tagged import words_in
from wordglass.tagging.words import Words

FEWEST_KEPT, MOST_KEPT = 500, 600_000
"""In words. The taggings of 5,000,000 would take a quarter of a tab's memory."""


@dataclass(frozen=True, eq=False)
class Tagging:
    words: Items
    names: Spans
    """Only the columns: whatever holds a `Names` keeps its corpus alive."""
    unread: int
    """How many words were left off the last sentence."""

    def of_sentences(self, run: range) -> "Tagging":
        first, end = self.words.bounds[[run.start, run.stop]]
        firsts, lasts, ids = self.names
        own = (first <= firsts) & (firsts < end)
        names = Spans(firsts[own] - first, lasts[own] - first, ids[own])
        return Tagging(self.words.of_sentences(run), names, 0)


_kept: WeakKeyDictionary[Corpus, dict[tuple[range, int | None], Tagging]] = WeakKeyDictionary()
"""Tags and names do not depend on the rules, so an edit to those reuses them."""


def tagging_of(corpus: Corpus, sentences: range, most_words: int | None = None) -> Tagging:
    """With `most_words`, only the start of a longer last sentence is read."""
    kept, key = _kept.setdefault(corpus, {}), (sentences, most_words)
    if key in kept:
        return kept[key]
    for (run, _), wider in kept.items():
        if most_words is None and not wider.unread and sentences[0] in run and sentences[-1] in run:
            return wider.of_sentences(
                range(sentences.start - run.start, sentences.stop - run.start)
            )
    tagging = _tagging(corpus, words_in(corpus, sentences), most_words)
    held = sum(len(each.words) for each in kept.values())
    # A page's few sentences are wanted again at once, for their templates.
    if (most_words or len(tagging.words) >= FEWEST_KEPT) and held < MOST_KEPT:
        kept[key] = tagging
    return tagging


def _tagging(corpus: Corpus, whole: Words, most_words: int | None) -> Tagging:
    words = whole if most_words is None else _cut_short(whole, most_words)
    parts, bounds = words.parts, words.sentence_bounds
    tagger, names = tagger_of(DEFAULT_MODEL, corpus.language), Names(corpus, words)
    tag_ids, known = tagger.tag(parts, bounds)
    pos = gather(np.array([POS.index(name) for name in tagger.tags]), tag_ids)
    vocabulary, lower = intern(list(map(str.lower, parts.vocabulary)))
    is_upper, is_title = (
        np.fromiter(map(test, parts.vocabulary), np.bool_) for test in (str.isupper, str.istitle)
    )
    cases = gather(np.where(is_title, 2, is_upper).astype(np.uint8), parts.ids)
    columns = (
        gather(lower.astype(np.intp), parts.ids),
        pos,
        names.column(),
        cases,
        known.astype(np.uint8),
    )
    spans, unlisted = (bounds, parts.starts, parts.ends), np.zeros(len(parts), np.uint8)
    items = Items(corpus.text, corpus.language, *spans, vocabulary, *columns, [UNLISTED], unlisted)
    return Tagging(items, Spans(names.firsts, names.lasts, names.kind_ids), len(whole) - len(words))


def _cut_short(words: Words, most: int) -> Words:
    last = int(words.sentence_tokens[-2])
    end = min(
        int(words.token_bounds.searchsorted(words.token_bounds[last] + most)), len(words.tokens)
    )
    return replace(
        words,
        tokens=words.tokens[:end],
        sentence_tokens=words.sentence_tokens.clip(max=end),
        parts=words.parts[: words.token_bounds[end]].compact(),
        token_bounds=words.token_bounds[: end + 1],
    )
