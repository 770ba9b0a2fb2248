"""Word forms: as written, stems and lemmas."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module

from wordglass.languages import Language
from wordglass.parts import require

Reduce = Callable[[str], str]


@dataclass(frozen=True)
class WordForm:
    label: str
    reducer: Callable[[Language], Reduce] | None


# Both libraries are slow enough that each word's answer is kept across edits.
@cache
def _stemmer(language: Language) -> Reduce:
    require("stems")
    module = import_module(f"snowballstemmer.{language.name.lower()}_stemmer")
    stem_of = cache(getattr(module, f"{language.name}Stemmer")().stemWord)

    @cache
    def stem(word: str) -> str:
        # Snowball reads only lower case. The capitals are put back for those who keep case.
        lower: str = stem_of(word.lower())
        return lower.upper() if word.isupper() else lower.capitalize() if word.istitle() else lower

    return stem


@cache
def _lemmatizer(language: Language) -> Reduce:
    require(f"lemmas-{language.code}")
    return cache(partial(import_module("simplemma").lemmatize, lang=language.code))


WORD_FORMS = {
    "written": WordForm("As written", None),
    "stem": WordForm("Stems", _stemmer),
    "lemma": WordForm("Lemmas", _lemmatizer),
}
