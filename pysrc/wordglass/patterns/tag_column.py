"""A tag for each token. A large corpus is tagged a run of sentences at a time."""

from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints, bounds_of, gather, runs_of
from wordglass.corpus import Corpus
from wordglass.corpus.edits import Sentences, untouched
from wordglass.patterns.units import Column
from wordglass.slices import Slices, finish

TOKENS_A_SLICE = 750_000


class _Run(NamedTuple):
    """The tags of some tokens. Token i has the words `bounds[i]:bounds[i + 1]`."""

    tags: list[str]
    tag_ids: Ints
    bounds: Ints

    def between(self, first: int, end: int) -> "_Run":
        bounds = self.bounds[first : end + 1]
        return _Run(self.tags, self.tag_ids[bounds[0] : bounds[-1]], bounds - bounds[0])


class TagColumn:
    """A token of several words, such as `don't`, has their tags joined, and answers to each."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._tags: list[str] = []
        self._joined: dict[tuple[str, ...], int] = {}
        self._done: list[Ints] = []

    def steps(self, corpus: Corpus) -> Slices:
        """Go on from where the last call stopped, yielding how far it is."""
        runs = runs_of(corpus.sentence_bounds, TOKENS_A_SLICE)
        # Imported words are not always those that the text would be cut into.
        tagged = self._retagged if len(runs) == 1 and not corpus.imported else self._tagged
        for run in runs[len(self._done) :]:
            self._done.append(self._ids_of(tagged(corpus, run)))
            if len(self._done) < len(runs):
                yield "Tagging", len(self._done) / len(runs)

    def finished(self, corpus: Corpus) -> Column:
        finish(self.steps(corpus))
        names = [*self._tags, *map("+".join, self._joined)]
        parts = {number: own for own, number in self._joined.items()}
        return Column(names, np.concatenate(self._done), caseless=True, parts=parts)

    def _tagged(self, corpus: Corpus, sentences: range) -> _Run:
        # Only a pattern that asks for tags pays for importing the taggers.
        from wordglass.tagging.tagged import tag

        tagged = tag(corpus, self._model, sentences=sentences)
        return _Run(tagged.tagger.tags, tagged.tag_ids, tagged.words.token_bounds)

    def _retagged(self, corpus: Corpus, sentences: range) -> _Run:
        """Tag all the sentences. Each is tagged alone, so those that an edit left are reused."""
        now, key = Sentences(corpus.tokens, corpus.sentence_bounds), (self._model, corpus.lang)
        earlier: tuple[Sentences, _Run] | None = corpus.memos.get(key)
        if earlier is None:
            run = self._tagged(corpus, sentences)
        else:
            before, run = earlier
            head, tail = untouched(before, now)
            edited = sentences[head : len(sentences) - tail]
            runs = [
                run.between(0, int(before.bounds[head])),
                *([self._tagged(corpus, edited)] if edited else []),
                run.between(*before.bounds[[-1 - tail, -1]]),
            ]
            sizes = np.concatenate([np.diff(each.bounds) for each in runs])
            run = _Run(run.tags, np.concatenate([each.tag_ids for each in runs]), bounds_of(sizes))
        corpus.memos[key] = now, run
        return run

    def _ids_of(self, run: _Run) -> Ints:
        tags, tag_ids, bounds = run
        self._tags = tags
        ids = gather(tag_ids, bounds[:-1]).astype(np.int32)
        several = np.flatnonzero(np.diff(bounds) > 1)
        for token, first, end in zip(
            several.tolist(), bounds[several].tolist(), bounds[several + 1].tolist(), strict=True
        ):
            own = tuple(map(tags.__getitem__, tag_ids[first:end].tolist()))
            # The hyphen of `well-known` is tagged, but does not make the word a punctuation mark.
            own = tuple(each for each in own if each != "PUNCT") or own
            ids[token] = self._joined.setdefault(own, len(tags) + len(self._joined))
        return ids
