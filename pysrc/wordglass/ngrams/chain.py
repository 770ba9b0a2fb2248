"""The probability of a text by the chain rule: a factor for each word and each sentence end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordglass.corpus import Corpus
from wordglass.display import Cell, Tabular
from wordglass.errors import InputError
from wordglass.ngrams.estimator import Estimator
from wordglass.ngrams.stream import stream_of
from wordglass.ngrams.vocabulary import END_LABEL, START_LABEL, Vocabulary


@dataclass(frozen=True)
class Factor:
    word: str
    context: list[str]
    count: int
    """How often the word follows the context in the documents."""
    total: int
    """How often anything does."""
    probability: float
    unknown: bool


class Chain(Tabular):
    def __init__(self, text: str, vocabulary: Vocabulary, estimator: Estimator) -> None:
        corpus = Corpus.from_texts([text], lang=vocabulary.language.code)
        if not len(corpus.tokens):
            raise InputError("The text to score has no words. Give a sentence or more.")
        self._tokens, self._vocabulary, self._order = corpus.tokens, vocabulary, estimator.order
        ids = vocabulary.ids_of(corpus.tokens)
        self._stream = stream_of(ids, corpus.sentence_bounds, vocabulary)
        self._places = np.flatnonzero(self._stream.depths)
        self.probabilities, self.counts, self.totals = (
            column[self._places] for column in estimator.along(self._stream)
        )

    def __len__(self) -> int:
        return len(self.probabilities)

    @property
    def log2_probability(self) -> float:
        """A sum of logarithms, since the product of a few hundred factors underflows."""
        return float(np.log2(self.probabilities).sum()) if self.probabilities.all() else -np.inf

    @property
    def probability(self) -> float:
        return float(2**self.log2_probability)

    @property
    def perplexity(self) -> float:
        return float(2 ** (-self.log2_probability / len(self)))

    def factor(self, number: int) -> Factor:
        place = int(self._places[number])
        size = min(int(self._stream.depths[place]), self._order - 1)
        *context, word = map(self._word_at, range(place - size, place + 1))
        unknown = int(self._stream.ids[place]) == self._vocabulary.unknown
        count, total = int(self.counts[number]), int(self.totals[number])
        return Factor(word, context, count, total, float(self.probabilities[number]), unknown)

    def _word_at(self, place: int) -> str:
        labels = {self._vocabulary.start: START_LABEL, self._vocabulary.end: END_LABEL}
        token = self._stream.tokens[place]
        typed = self._tokens.text[self._tokens.starts[token] : self._tokens.ends[token]]
        return labels.get(int(self._stream.ids[place]), typed)

    def notes(self) -> list[str]:
        """Name the n-gram that makes the product zero, or else the words that are unknown."""
        zeros = np.flatnonzero(self.probabilities == 0)
        if len(zeros):
            guilty = self.factor(int(zeros[0]))
            return [
                f"“{' '.join([*guilty.context, guilty.word])}” never occurs in the documents, so "
                "without smoothing the probability is 0 and the perplexity infinite. "
                "Choose Kneser-Ney smoothing."
            ]
        unknown = np.flatnonzero(self._stream.ids == self._vocabulary.unknown)
        if not len(unknown):
            return []
        first = self._word_at(int(unknown[0]))
        if len(unknown) == 1:
            return [f"“{first}” is not in the documents, and counts as the unknown word."]
        return [
            f"“{first}” and {len(unknown) - 1:,} more are not in the documents, "
            "and each counts as the unknown word."
        ]

    def header(self) -> Sequence[str]:
        return "word", "after", "count", "total", "probability"

    def rows(self) -> Iterator[Sequence[Cell]]:
        for each in map(self.factor, range(len(self))):
            yield each.word, " ".join(each.context), each.count, each.total, each.probability
