"""The counting of votes for some sentences, round by round.

In the first round each distinct word is judged alone. In each later one, the words that are still
in doubt add their neighbours' votes to those of the first, and the neighbours' guesses improve.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, spread
from wordglass.corpus import Tokens
from wordglass.tagging.capitals import readings_of
from wordglass.tagging.linear.features import GUESS, LANDMARKS, OPTIONS, REACH, Template
from wordglass.tagging.linear.traits import EDGE, Traits
from wordglass.tagging.linear.votes import Ballots, Rows, leaders, runners_up

WORDS_AT_ONCE = 8192
"""The scores of this many stay in the processor's cache."""
POSITION, READING = "position", "reading"
OUTSIDE = "O"
"""As the first label, this says that the others mark spans. A span is chosen as a whole, so the
first round only sets aside the words that are plainly outside, and its votes go no further."""

Tables = Mapping[Template, Ballots]


def sizes_of(traits: Traits, labels: Sequence[str]) -> dict[str, int]:
    return traits.sizes() | {GUESS: len(labels) + 1, OPTIONS: (len(labels) + 1) ** 2}


class Count:
    """Positions count the words and the `REACH` edges that stand around each sentence."""

    def __init__(
        self, traits: Traits, labels: Sequence[str], words: Tokens, sentence_bounds: Ints
    ) -> None:
        self.labels, self.sizes = labels, sizes_of(traits, labels)
        self.marks_spans = labels[0] == OUTSIDE
        types, any_case, self.word_readings = readings_of(words, sentence_bounds)
        self.traits, self._known = traits.of(words.vocabulary, types, any_case)

        gaps = sentence_bounds + REACH * np.arange(len(sentence_bounds))
        self.is_word = np.ones(gaps[-1] + REACH, np.bool_)
        self.is_word[gaps[:, None] + np.arange(REACH)] = False
        self.readings = spread(self.word_readings, self.is_word, len(types))

    def open(self, tables: Tables, settling_lead: int) -> None:
        """Hold the first round."""
        self.alone = self._by_reading(tables)["0"]
        best, in_doubt = self._leaders(self.alone, settling_lead)
        guesses, second = best + 1, runners_up(self.alone, best)
        in_doubt[-1], guesses[-1] = False, EDGE
        self.traits[OPTIONS] = guesses * self.sizes[GUESS] + (second + 1) * in_doubt
        # A row of several numbers is gathered as quickly as one number.
        table = np.stack([guesses, in_doubt, np.append(self._known, False)], 1).astype(np.uint8)
        guesses, in_doubt, known = gather(table, self.readings).T
        self.guesses, self.doubts = guesses.copy(), np.flatnonzero(in_doubt.astype(np.bool_))
        self.known: Mask = known.astype(np.bool_)

    def go_on(self, tables: Tables, settling_lead: int) -> None:
        """Hold a later round. All its words see the guesses of the round before."""
        totals_at = self.scorer(tables)
        guesses, in_doubt = self.guesses.copy(), np.empty(len(self.doubts), np.bool_)
        for start in range(0, len(self.doubts), WORDS_AT_ONCE):
            block = slice(start, start + WORDS_AT_ONCE)
            best, in_doubt[block] = self._leaders(totals_at(self.doubts[block]), settling_lead)
            guesses[self.doubts[block]] = best.astype(np.uint8) + 1
        self.guesses, self.doubts = guesses, self.doubts.compress(in_doubt)
        vars(self).pop("landmarks", None)

    def _leaders(self, totals: Rows, settling_lead: int) -> tuple[Ints, Mask]:
        best, in_doubt = leaders(totals, settling_lead)
        return best, in_doubt | (best > 0) if self.marks_spans else in_doubt

    def scorer(self, tables: Tables) -> Callable[[Ints], Rows]:
        """Make the function that adds up a later round's votes for the words at some positions."""
        by_reading = self._by_reading(tables)
        own = by_reading.pop("0", np.uint64(0)) + self.alone * np.uint64(not self.marks_spans)
        others = {template: tables[template] for template in tables if not template.only_place}

        def totals_at(positions: Ints) -> Rows:
            values = Surroundings(self, positions)
            totals = gather(own, values(READING, "0"))
            for place, rows in by_reading.items():
                totals += gather(rows, values(READING, place))
            for template, ballots in others.items():
                totals += ballots[template.keys(values, self.sizes)]
            return totals

        return totals_at

    def _by_reading(self, tables: Tables) -> dict[str, Rows]:
        """Add up, once for each distinct word, the votes that it casts from each place."""
        totals: dict[str, Rows] = {}
        for template, ballots in tables.items():
            if place := template.only_place:
                rows = ballots[template.keys(lambda trait, _: self.traits[trait], self.sizes)]
                if totals.setdefault(place, rows) is not rows:
                    totals[place] += rows
        return totals

    @cached_property
    def landmarks(self) -> tuple[Ints, Ints]:
        """Where the edges and the `LANDMARKS` are, and how many come before each position."""
        by_guess = bytes([True, *(label in LANDMARKS for label in self.labels)]).ljust(256)
        is_landmark = np.frombuffer(self.guesses.tobytes().translate(by_guess), np.bool_)
        return np.flatnonzero(is_landmark), bounds_of(is_landmark)


class Surroundings:
    """What stands around the words at some positions. Each column is found once."""

    def __init__(self, count: Count, positions: Ints) -> None:
        self._count, self._positions = count, positions
        self._found: dict[tuple[str, str], Ints] = {}

    def __call__(self, trait: str, place: str) -> Ints:
        if (trait, place) not in self._found:
            self._found[trait, place] = self._find(trait, place)
        return self._found[trait, place]

    def _find(self, trait: str, place: str) -> Ints:
        count = self._count
        if trait == POSITION:
            if place not in "<>":
                return self._positions + int(place)
            landmarks, before = count.landmarks
            rows = gather(before, self._positions + (place == ">"))
            return gather(landmarks, rows - (place == "<"))
        if trait == READING:
            return gather(count.readings, self(POSITION, place))
        if trait == GUESS:
            return gather(count.guesses, self(POSITION, place)).astype(np.intp)
        return gather(count.traits[trait], self(READING, place))
