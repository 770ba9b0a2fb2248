"""The kinds of question. Each draws a little data and names a cell; the working does the rest.

A new row in a table of variants is a new question here. Answer codes name questions by their keys
in `TOPICS`, and are marked by drawing the data again: add topics, and leave these as they are.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import pairwise

from wordglass.api.teaching.subjects import Parameters
from wordglass.ngrams.recipe import BIGRAM, DOCUMENTS
from wordglass.ngrams.smoothing import MAXIMUM_LIKELIHOOD, SMOOTHINGS
from wordglass.tagging.transitions import TAG_SMOOTHINGS
from wordglass.teaching.dice import Dice, sentences, tagged_sentences
from wordglass.vectors.measures import MEASURES
from wordglass.vectors.weighting import IDF, LOGS, NORMS, PRESETS, TF, Weighting


@dataclass(frozen=True)
class Datum:
    label: str
    text: str


@dataclass(frozen=True)
class Setting:
    data: list[Datum]
    parameters: Parameters
    documents: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Topic:
    label: str
    operation: str
    draw: Callable[[Dice], Setting]
    rule: str = ""
    """What the student has to know, beside the formulas."""
    given: tuple[str, ...] = ()
    """The symbols of steps whose values are shown."""
    asks: str = ".*"
    """A pattern for the symbols of the steps to list, where all would be too many."""


def on_documents(texts: list[str], parameters: Parameters, noun: str = "Document") -> Setting:
    data = [Datum(f"{noun} {number}", text) for number, text in enumerate(texts, 1)]
    return Setting(data, parameters, texts)


def _weight(weighting: Weighting, dice: Dice) -> Setting:
    # A norm takes the weight of every term of the document.
    texts = sentences(dice, dice.between(3, 5), clauses=2 if weighting.norm == "none" else 1)
    document = dice.between(0, len(texts) - 1)
    words = texts[document].split()
    # A count of 1 is the same under every tf.
    term = dice.one_of(words) if weighting.tf == "relative" else max(words, key=words.count)
    return on_documents(texts, {"weighting": asdict(weighting), "term": term, "document": document})


def _pair(measure: str, dice: Dice) -> Setting:
    return on_documents(sentences(dice, 2, clauses=2), {"measure": measure, "a": 0, "b": 1})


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


def _hmm(cell: str, smoothing: str, dice: Dice) -> Setting:
    drawn = tagged_sentences(dice, 4)
    lines = [" ".join(map("/".join, sentence)) for sentence in drawn]
    words, tags = zip(*min(drawn, key=len), strict=True)
    at = dice.between(1, len(words) - 1)
    data = on_documents(lines, {}, "Sentence").data
    cells: dict[str, Parameters] = {
        "transition": {"previous": tags[at - 1], "tag": tags[at]},
        "emission": {"word": words[at], "tag": tags[at]},
        "path": {"typed": " ".join(words), "tags": list(tags), "fold": False},
    }
    data += [Datum("To tag", " ".join(words))] * (cell == "path")
    model = {"training": "\n".join(lines), "order": BIGRAM, "smoothing": smoothing}
    return Setting(data, model | cells[cell])


_WEIGHTINGS = {name: (preset.label, preset.weighting) for name, preset in PRESETS.items()} | {
    f"{part}-{name}": (f"{noun}: {row.label}", weighting)
    for part, noun, table in (
        ("tf", "tf", TF),
        ("idf", "idf", IDF),
        ("log", "Log base", LOGS),
        ("norm", "Norm", NORMS),
    )
    for name, row in table.items()
    if name != "none"
    and (weighting := Weighting(**{part: name})) not in [p.weighting for p in PRESETS.values()]
}
_MARKERS = "A bigram model learns from these sentences, each between a start and an end marker."
_HMM = "A bigram HMM learns from these sentences, each of which has a start and an end."
_FACTORS = r"P_\{\d+\}|P|B|n|\\mathit\{PP\}"

GROUPS = {
    "tfidf": "TF-IDF",
    "similarity": "Similarity",
    "next": "Next word",
    "sentence": "Sentences",
    "hmm": "Tagging with an HMM",
}
"""By the first part of their topics' keys."""

TOPICS = {
    **{
        f"tfidf/{name}": Topic(label, "tfidf.working", partial(_weight, weighting))
        for name, (label, weighting) in _WEIGHTINGS.items()
    },
    **{
        f"similarity/{name}": Topic(measure.label, "similarity.working", partial(_pair, name))
        for name, measure in MEASURES.items()
    },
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
    "hmm/transition": Topic(
        "Transition", "tags.transition", partial(_hmm, "transition", "none"), _HMM
    ),
    **{
        f"hmm/transition-{name}": Topic(
            f"Transition: {smoothing.label}",
            "tags.transition",
            partial(_hmm, "transition", name),
            _HMM,
            given=("v", "v_1", "v_2"),
        )
        for name, smoothing in TAG_SMOOTHINGS.items()
        if name != "none"
    },
    "hmm/emission": Topic("Emission", "tags.emission", partial(_hmm, "emission", "none"), _HMM),
    "hmm/path": Topic("Path", "tags.path", partial(_hmm, "path", "none"), _HMM, asks=r"[Pf].*"),
}
