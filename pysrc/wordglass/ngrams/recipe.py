"""The choices that make a language model, and the presets that name some of them."""

from dataclasses import dataclass

from wordglass.ngrams.smoothing import KNESER_NEY, MAXIMUM_LIKELIHOOD

BIGRAM, TRIGRAM = 2, 3

MIX, DOCUMENTS, BUILT_IN = "mix", "documents", "built-in"
LEARN_FROM = {MIX: "Both, mixed", DOCUMENTS: "The documents", BUILT_IN: "The built-in model"}


@dataclass(frozen=True, kw_only=True)
class Recipe:
    order: int = TRIGRAM
    smoothing: str = KNESER_NEY
    learn_from: str = MIX
    constant: float | None = None
    """The smoothing's own number, such as the k of add-k, if not the usual one."""


@dataclass(frozen=True)
class Preset:
    label: str
    recipe: Recipe


KEYBOARD = "keyboard"
MODEL_PRESETS = {
    KEYBOARD: Preset("Keyboard", Recipe()),
    "textbook": Preset(
        "Textbook", Recipe(order=BIGRAM, smoothing=MAXIMUM_LIKELIHOOD, learn_from=DOCUMENTS)
    ),
}
