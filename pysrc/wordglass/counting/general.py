"""The language's general frequencies, as a list to stand beside a text's own."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from wordglass.arrays import Floats, Ints
from wordglass.corpus.terms import index_of
from wordglass.counting.ranking import highest_first
from wordglass.languages import Language
from wordglass.languages.general import general_words
from wordglass.working import Step


def general_shares(words: Sequence[str], language: Language) -> Floats:
    """Give each word's share of the language's running words, or 0 if it is not listed."""
    general = general_words(language)
    # The `-il` of `dit-il` is listed as `il`.
    found = (index_of(word.lower().removeprefix("-"), general.words) for word in words)
    return np.array([0 if at is None else general.frequencies[at] for at in found], np.float64)


def general_step(word: str, language: Language, per: int) -> Step:
    [share] = general_shares([word], language)
    source = "From wordfreq, which pools books, news, subtitles and the web"
    return Step(
        f"Frequency of “{word}” in general {language.name}" + f", per {per:,} words" * (per > 1),
        "g",
        share * per,
        note=source if share else "It is not in the general list",
    )


@cache
def _ranked(language: Language) -> Ints:
    return highest_first(general_words(language).frequencies)


def general_order(language: Language, stopped: frozenset[str]) -> Ints:
    """Rank the general words, less some."""
    words, order = general_words(language).words, _ranked(language)
    kept = np.ones(len(words), np.bool_)
    kept[[at for word in stopped if (at := index_of(word, words)) is not None]] = False
    return order[kept[order]]
