"""Ranking corrections: the best is a likely word, a likely slip away from what was typed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from wordglass.arrays import Floats, Mask, ratio
from wordglass.display import Cell, Tabular
from wordglass.errors import InputError
from wordglass.languages import Language
from wordglass.search.spelling.costs import COSTS
from wordglass.search.spelling.distance import Alignments, EditTable
from wordglass.search.spelling.letters import habits_of
from wordglass.search.spelling.lexicon import STANDINGS, Lexicon
from wordglass.working import Addend, Breakdown, Formula, Step

SLIPS = COSTS["spelling"]


def farthest(letters: int, sounds_alike: Mask) -> Floats:
    """Beyond this distance a word is no candidate, so that most names are left alone."""
    return np.where(sounds_alike, 0.5 * letters, min(0.5 + 0.2 * letters, 3))


def frequency(general: Floats, count: Floats, words: Floats) -> Floats:
    """The commonest words are short and seldom misspelt, so frequency has a ceiling."""
    return np.minimum(general + ratio(count, words), 0.0001)


def score(frequency: Floats, distance: Floats, sound: Floats, standing: Floats) -> Floats:
    """A noisy channel, in powers of ten: an edit is likelier if it leaves the sound the same."""
    return np.log10(frequency) - (3.5 - sound) * distance + standing


FREQUENCY = Formula(
    "Frequency", frequency, r"\min\left($general + \frac$count$words, 0.0001\right)"
)
SCORE = Formula(
    "Score", score, r"\log_{10} $frequency - (3.5 - $sound) \times $distance + $standing"
)


class Corrections(Tabular):
    """The words that are near to a typed one, best first. Each column has a value for each."""

    def __init__(
        self, typed: str, candidates: Sequence[str], lexicon: Lexicon, language: Language
    ) -> None:
        self.typed, self._language, self._size = typed, language, lexicon.size
        distances = Alignments(typed, [*candidates, ""], SLIPS, language).distances[:-1]
        self.key, *keys = habits_of(language).keys([typed, *candidates])
        sounds = np.array([key == self.key for key in keys], np.bool_)
        is_near = distances <= farthest(len(typed), sounds)
        words, keys = (list(compress(each, is_near.tolist())) for each in (candidates, keys))
        distances, sounds = distances[is_near], sounds[is_near]

        general, counts, standings = lexicon.entries(words)
        frequencies = FREQUENCY(general=general, count=counts, words=lexicon.size)
        scores = SCORE(frequency=frequencies, distance=distances, sound=sounds, standing=standings)

        order = np.lexsort((-general, -counts, -scores.round(9)))
        self.words: list[str] = [words[row] for row in order.tolist()]
        self.keys = [keys[row] for row in order.tolist()]
        self.general, self.counts, self.standings = general[order], counts[order], standings[order]
        self.distances, self.sounds, self.scores = distances[order], sounds[order], scores[order]

    def table(self, word: str) -> EditTable:
        return EditTable(self.typed, word, SLIPS, self._language)

    def working(self, word: str) -> Step:
        """Show how a candidate's score is worked out."""
        if word not in self.words:
            raise InputError(f"“{word}” is not a candidate for “{self.typed}”.")
        row = self.words.index(word)
        likely = FREQUENCY.step(
            f"How common “{word}” is",
            "f",
            general=Step("Its share of all words in the language", "g", self.general[row]),
            count=Step("Times it occurs in the documents", "c", self.counts[row]),
            words=Step("Words in the documents", "N", self._size),
        )
        keys = f"Their sound keys are {self.key} and {self.keys[row]}"
        edits = tuple(Addend(edit.description, (edit.cost,)) for edit in self.table(word).edits())
        distance = Step(f"Edit distance from “{self.typed}”", "d", self.distances[row])
        return SCORE.step(
            f"Score of “{word}”",
            r"\mathrm{score}",
            frequency=likely,
            distance=replace(distance, breakdown=Breakdown("Edit", (r"\mathrm{cost}",), edits)),
            sound=Step("1 if the two sound alike", "s", self.sounds[row], note=keys),
            standing=Step(STANDINGS[self.standings[row]], "b", self.standings[row]),
        )

    def header(self) -> Sequence[str]:
        return "word", "distance", "sounds alike", "in the documents", "score"

    def rows(self) -> Iterator[Sequence[Cell]]:
        columns = self.distances, self.sounds.astype(int), self.counts, self.scores
        return zip(self.words, *(column.tolist() for column in columns), strict=True)
