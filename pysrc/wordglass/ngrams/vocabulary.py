"""What a language model can see: its terms, and three markers that no text can spell."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints
from wordglass.corpus import Tokens, WordSettings
from wordglass.corpus.characters import normalise
from wordglass.corpus.terms import index_of
from wordglass.languages import Language

# No token holds a space, so these cannot be taken for words. They are shown and never read.
START_LABEL = "(start of sentence)"
END_LABEL = "(end of sentence)"
UNKNOWN_LABEL = "(unknown word)"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The sorted terms take the first ids, and then come `end`, `unknown` and `start`."""

    terms: list[str]
    settings: WordSettings
    language: Language

    @property
    def end(self) -> int:
        return len(self.terms)

    @property
    def unknown(self) -> int:
        return len(self.terms) + 1

    @property
    def start(self) -> int:
        return len(self.terms) + 2

    @property
    def outcomes(self) -> int:
        """How many things can come next: everything but the start marker."""
        return self.start

    def term(self, word: str) -> str:
        return self.settings.forms([normalise(word)], self.language)[0]

    def id_of(self, word: str) -> int:
        place = index_of(self.term(word), self.terms)
        return self.unknown if place is None else place

    def ids_of(self, tokens: Tokens) -> Ints:
        return np.fromiter(map(self.id_of, tokens.vocabulary), np.int32)[tokens.ids]

    def starting_with(self, letters: str) -> range:
        prefix = self.term(letters)
        last = bisect_left(self.terms, True, key=lambda term: term[: len(prefix)] > prefix)
        return range(bisect_left(self.terms, prefix), last)
