"""English synonyms from WordNet. `tools/train/wordnet.py` cuts it down to their usual senses."""

import lzma
from bisect import bisect_left
from functools import cache

from wordglass.corpus import WordSettings
from wordglass.languages import language_of

FILE = "wordnet.xz"
LANG = "en"


@cache
def _lines() -> list[str]:
    """WordNet's licence, and then sorted lines such as `car:auto,automobile`."""
    return lzma.decompress(language_of(LANG).model_file(FILE).read_bytes()).decode().split("\n")


def wordnet_synonyms(phrase: str) -> list[str]:
    """List the synonyms of a word or phrase, in any inflection, the closest first."""
    words = phrase.lower().split()
    lemmas = WordSettings(form="lemma").forms(words, language_of(LANG))
    forms = dict.fromkeys(map(" ".join, (words, lemmas)))
    found = dict.fromkeys(synonym for form in forms for synonym in _listed(form))
    return [synonym for synonym in found if synonym not in forms]


def _listed(form: str) -> list[str]:
    lines = _lines()
    place = min(bisect_left(lines, f"{form}:"), len(lines) - 1)
    headword, _, synonyms = lines[place].partition(":")
    return synonyms.split(",") if headword == form else []
