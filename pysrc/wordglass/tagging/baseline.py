"""The tagger to beat: each word gets the tag that it had most often in training."""

from dataclasses import replace

import numpy as np

from wordglass.arrays import Ints, Mask
from wordglass.corpus import Tokens
from wordglass.tagging.capitals import forced_case
from wordglass.tagging.hmm import Hmm
from wordglass.tagging.transitions import SHARE
from wordglass.working import Step, breakdown


class MostFrequent:
    """A word that was never seen gets the commonest tag of all."""

    def __init__(self, hmm: Hmm) -> None:
        self.tags, self.cuts_tokens, self._emissions = hmm.tags, hmm.cuts_tokens, hmm.emissions

    def _counts(self, words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Mask]:
        counts = self._emissions.sightings(words.types(), forced_case(words, sentence_bounds))
        known = np.asarray(counts.any(axis=1))
        return np.where(known[:, None], counts, self._emissions.totals), known

    def tag(self, words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Mask]:
        counts, known = self._counts(words, sentence_bounds)
        return counts.argmax(axis=1), known

    def working(self, sentence: Tokens, word: int) -> Step:
        counts, known = (
            each[word] for each in self._counts(sentence, np.array([0, len(sentence)]))
        )
        seen, tag = np.flatnonzero(counts), self.tags[int(counts.argmax())]
        subject = f"“{sentence.types()[word]}”" if known else "any word"
        step = SHARE.step(
            f"Share of {tag}",
            r"\hat{P}(t \mid w)",
            count=Step(f"Times {subject} is {tag} in training", "C(w, t)", counts.max()),
            total=Step(f"Times {subject} occurs in training", "C(w)", counts.sum()),
        )
        table = breakdown("Tag", lambda row: self.tags[seen[row]], {"C(w, t)": counts[seen] * 1.0})
        note = "" if known else "This word was never seen, so it gets the commonest tag of all."
        return replace(step, breakdown=table, note=note)
