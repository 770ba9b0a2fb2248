"""The built-in models: the counts of the commoner n-grams of a few million words.

In the file, an n-gram's last word is told by its place among the followers of the context that is
one word shorter. Those are few, so the numbers are small and compress well.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordglass.arrays import Ints, bounds_of, owners_of
from wordglass.corpus import WordSettings
from wordglass.languages import Language
from wordglass.ngrams.counts import Level, Tally, key_of
from wordglass.ngrams.vocabulary import Vocabulary

FILE = "ngrams.npz"


class BuiltIn:
    """It reads each level when the level is first wanted."""

    def __init__(self, path: Path, language: Language) -> None:
        self._path, self.name = path, f"the built-in {language.name} model"
        with np.load(path) as file:
            self.spellings: list[str] = file["words"].tobytes().decode().split("\n")
        terms = [word.lower() for word in self.spellings]
        self.vocabulary = Vocabulary(terms, WordSettings(), language)
        self._levels: list[Level] = []
        self._suffixes: Ints = np.zeros(1, np.intp)
        self._bounds: Ints = np.zeros(1, np.intp)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {term: number for number, term in enumerate(self.vocabulary.terms)}

    def levels(self, order: int) -> list[Level]:
        while len(self._levels) < order:
            self._levels.append(self._next_level())
        return self._levels[:order]

    def _next_level(self) -> Level:
        with np.load(self._path) as file:
            sizes, gaps, counts, repeats, lost = map(
                _joined, (file[name] for name in _columns(len(self._levels)))
            )
        outcomes, bounds = self.vocabulary.outcomes, bounds_of(sizes)
        contexts, sums = owners_of(bounds), bounds_of(gaps)
        places = sums[1:] - sums.take(bounds.take(contexts))
        dropped, lost_continuations = np.zeros_like(sizes), np.zeros_like(sizes)
        if self._levels:
            below = self._levels[-1]
            self._suffixes = self._bounds.take(self._suffixes.take(contexts)) + places
            words = below.keys.take(self._suffixes) % (outcomes + 1)
            kept = np.diff(bounds_of(counts).take(bounds))
            dropped = np.where(sizes > 0, below.tally.counts - kept, 0)
        else:
            words, self._suffixes = places, np.zeros_like(contexts)
        self._bounds, lost_continuations[sizes > 0] = bounds, lost
        tallies = Tally.of(counts, dropped), Tally.of(counts - repeats, lost_continuations)
        return Level(outcomes, key_of(contexts, words, outcomes), *tallies)


@cache
def built_in(language: Language) -> BuiltIn:
    return BuiltIn(language.model_file(FILE), language)


def save(path: Path, spellings: list[str], levels: Sequence[Level], least: Sequence[int]) -> None:
    """Write the n-grams that occur at least so often: 1 for unigrams, and never less for longer."""
    arrays = {"words": np.frombuffer("\n".join(spellings).encode(), np.uint8)}
    kept_below, suffixes_below = np.ones(1, np.bool_), np.zeros(1, np.intp)
    below: Level | None = None
    for number, (level, fewest) in enumerate(zip(levels, least, strict=True)):
        counts, continuations = level.tally.counts, level.continuations.counts
        kept = counts >= fewest
        old_contexts, words = np.divmod(level.keys, level.outcomes + 1)
        lost = np.bincount(old_contexts, continuations * ~kept, len(kept_below))[kept_below]
        contexts, words = (np.cumsum(kept_below) - 1).take(old_contexts[kept]), words[kept]
        sizes = np.bincount(contexts, minlength=len(lost))

        places, suffixes = words, np.zeros_like(words)
        if below:
            shorter = suffixes_below.take(contexts)
            suffixes = below.rows(shorter, words)
            places = suffixes - below.keys.searchsorted(key_of(shorter, 0, level.outcomes))
        is_first = np.diff(contexts, prepend=-1) > 0
        gaps = np.where(is_first, places, np.diff(places, prepend=0))

        columns = sizes, gaps, counts[kept], (counts - continuations)[kept], lost[sizes > 0]
        arrays |= dict(zip(_columns(number), map(_split, columns), strict=True))
        tally = Tally.of(counts[kept])
        below = Level(level.outcomes, key_of(contexts, words, level.outcomes), tally, tally)
        kept_below, suffixes_below = kept, suffixes
    np.savez_compressed(path, allow_pickle=False, **arrays)


def _columns(context_size: int) -> list[str]:
    return [f"{name}{context_size + 1}" for name in ("sizes", "gaps", "counts", "repeats", "lost")]


def _split(numbers: Ints) -> NDArray[np.uint8]:
    """Put each of a number's four bytes in a row of its own. The high ones are nearly all 0."""
    return np.ascontiguousarray(numbers.astype("<i4").view(np.uint8).reshape(-1, 4).T)


def _joined(planes: Ints) -> Ints:
    return np.ascontiguousarray(planes.T).view("<i4").ravel()
