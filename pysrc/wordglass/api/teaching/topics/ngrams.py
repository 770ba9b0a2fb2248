"""Questions on language models."""

from functools import partial
from itertools import pairwise

from wordglass.api.teaching.subjects import Parameters
from wordglass.api.teaching.topics.topic import Datum, Setting, Topic, on_documents
from wordglass.ngrams.recipe import BIGRAM, DOCUMENTS
from wordglass.ngrams.smoothing import MAXIMUM_LIKELIHOOD, SMOOTHINGS
from wordglass.teaching.dice import Dice, sentences

_MARKERS = "A bigram model learns from these sentences, each between a start and an end marker."
_FACTORS = r"P_\{\d+\}|P|B|n|\\mathit\{PP\}"


def _bigrams(smoothing: str) -> Parameters:
    return {"order": BIGRAM, "smoothing": smoothing, "learn_from": DOCUMENTS}


def _next_word(smoothing: str, dice: Dice) -> Setting:
    texts = sentences(dice, 4)
    after, word = dice.one_of(list(pairwise(dice.one_of(texts).split())))
    if SMOOTHINGS[smoothing].is_score or dice.chance(0.3):
        word = dice.one_of(dice.one_of(texts).split())
    return on_documents(texts, _bigrams(smoothing) | {"after": after, "word": word}, "Sentence")


def _sentence(quantity: str, dice: Dice) -> Setting:
    texts = sentences(dice, 4)
    scored = min(texts, key=lambda text: len(text.split()))
    cell = _bigrams(MAXIMUM_LIKELIHOOD) | {"of": scored, "quantity": quantity}
    setting = on_documents(texts, cell, "Sentence")
    return Setting([*setting.data, Datum("The text", scored)], cell, texts)


TOPICS = {
    **{
        f"next/{name}": Topic(
            smoothing.label,
            "suggest.working",
            partial(_next_word, name),
            _MARKERS,
            given=(smoothing.constant.symbol,) if smoothing.constant else (),
        )
        for name, smoothing in SMOOTHINGS.items()
    },
    **{
        f"sentence/{quantity}": Topic(
            label,
            "chain.working",
            partial(_sentence, quantity),
            f"{_MARKERS} It has no smoothing.",
            asks=_FACTORS,
        )
        for quantity, label in [
            ("product", "Probability"),
            ("perplexity", "Perplexity"),
        ]
    },
}
