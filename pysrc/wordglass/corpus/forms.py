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
    return cache(getattr(module, f"{language.name}Stemmer")().stemWord)


@cache
def _lemmatizer(language: Language) -> Reduce:
    require(f"lemmas-{language.code}")
    return cache(partial(import_module("simplemma").lemmatize, lang=language.code))


WORD_FORMS = {
    "written": WordForm("As written", None),
    "stem": WordForm("Stems", _stemmer),
    "lemma": WordForm("Lemmas", _lemmatizer),
}
