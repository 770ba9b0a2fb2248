"""The ways to rank."""

from collections.abc import Callable
from dataclasses import dataclass

from wordglass.search import bm25
from wordglass.search.cosine import Cosine
from wordglass.search.index import Index
from wordglass.search.scoring import Scorer
from wordglass.vectors.weighting import COUNTS, Weighting


@dataclass(frozen=True)
class Model:
    label: str
    scorer: Callable[[Index, float, float], Scorer]
    """Of the index, and of BM25's k1 and b."""


def _bm25(variant: bm25.Bm25Variant) -> Model:
    return Model(variant.label, lambda index, k1, b: bm25.Bm25(index, variant, k1, b))


def _cosine(label: str, weighting: Weighting) -> Model:
    return Model(label, lambda index, *_: Cosine(index, weighting))


MODELS = {
    "bm25": _bm25(bm25.LUCENE),
    "bm25-textbook": _bm25(bm25.TEXTBOOK),
    "bm25-robertson": _bm25(bm25.ROBERTSON),
    "tfidf": _cosine("TF-IDF cosine", Weighting()),
    "counts": _cosine("Count cosine", COUNTS),
}
