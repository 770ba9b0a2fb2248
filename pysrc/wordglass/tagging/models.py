"""The trained taggers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from wordglass.arrays import Ints, Mask
from wordglass.corpus import Tokens
from wordglass.errors import choose
from wordglass.languages import Language
from wordglass.tagging.counts import Counts
from wordglass.tagging.hmm import Hmm
from wordglass.tagging.linear.model import Linear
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
    load: Callable[[Path], Tagger]


MODELS = {
    "linear": Model("Linear tagger", "linear.npz", Linear.load),
    "hmm": Model("Trigram HMM", "hmm.npz", lambda path: Hmm(Counts.load(path))),
}
DEFAULT_MODEL = "linear"


@cache
def tagger_of(name: str, language: Language) -> Tagger:
    model = choose(MODELS, name, "tagging model")
    return model.load(language.model_file(model.file))
