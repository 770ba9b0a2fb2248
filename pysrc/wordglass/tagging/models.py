"""The trained taggers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from wordglass.arrays import Ints, Mask
from wordglass.corpus import Tokens
from wordglass.errors import InputError, choose
from wordglass.languages import LANGUAGES, Language
from wordglass.tagging.counts import Counts
from wordglass.tagging.hmm import Hmm
from wordglass.working import Step


class Tagger(Protocol):
    tags: list[str]

    def tag(self, words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Mask]:
        """Give each word's place in `tags`, and whether the word is known from training."""

    def working(self, sentence: Tokens, word: int) -> Step: ...


@dataclass(frozen=True)
class Model:
    label: str
    file: str
    languages: tuple[str, ...]
    load: Callable[[Path], Tagger]


MODELS = {
    "hmm": Model("Trigram HMM", "hmm.npz", ("en",), lambda path: Hmm(Counts.load(path))),
}
DEFAULT_MODEL = "hmm"


@cache
def tagger_of(name: str, language: Language) -> Tagger:
    model = choose(MODELS, name, "tagging model")
    if language.code not in model.languages:
        others = " or ".join(LANGUAGES[code] for code in model.languages)
        raise InputError(
            f"There is no tagging model for {language.name} yet. "
            f"If the text is in {others}, choose that language."
        )
    return model.load(language.model_file(model.file))
