"""A tag for each token. A large corpus is tagged a run of sentences at a time."""

from typing import TYPE_CHECKING

import numpy as np

from wordglass.arrays import Ints, gather, runs_of
from wordglass.corpus import Corpus
from wordglass.patterns.units import Column
from wordglass.slices import Slices, finish

if TYPE_CHECKING:
    from wordglass.tagging.tagged import Tagged

TOKENS_A_SLICE = 750_000


class TagColumn:
    """A token of several words, such as `don't`, has their tags joined, and answers to each."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._tags: list[str] = []
        self._joined: dict[tuple[str, ...], int] = {}
        self._done: list[Ints] = []

    def steps(self, corpus: Corpus) -> Slices:
        """Go on from where the last call stopped, yielding how far it is."""
        # Only a pattern that asks for tags pays for importing the taggers.
        from wordglass.tagging.tagged import tag

        runs = runs_of(corpus.sentence_bounds, TOKENS_A_SLICE)
        for run in runs[len(self._done) :]:
            self._done.append(self._ids_of(tag(corpus, self._model, sentences=run)))
            if len(self._done) < len(runs):
                yield "Tagging", len(self._done) / len(runs)

    def finished(self, corpus: Corpus) -> Column:
        finish(self.steps(corpus))
        names = [*self._tags, *map("+".join, self._joined)]
        parts = {number: own for own, number in self._joined.items()}
        return Column(names, np.concatenate(self._done), caseless=True, parts=parts)

    def _ids_of(self, tagged: "Tagged") -> Ints:
        self._tags = tags = tagged.tagger.tags
        bounds = tagged.words.token_bounds
        ids = gather(tagged.tag_ids, bounds[:-1]).astype(np.int32)
        several = np.flatnonzero(np.diff(bounds) > 1)
        for token, first, end in zip(
            several.tolist(), bounds[several].tolist(), bounds[several + 1].tolist(), strict=True
        ):
            own = tuple(map(tags.__getitem__, tagged.tag_ids[first:end].tolist()))
            # The hyphen of `well-known` is tagged, but does not make the word a punctuation mark.
            own = tuple(each for each in own if each != "PUNCT") or own
            ids[token] = self._joined.setdefault(own, len(tags) + len(self._joined))
        return ids
