"""Text analysis that shows its arithmetic.

>>> from wordglass import Corpus, tfidf
>>> tfidf(Corpus.from_texts(["war is peace", "freedom is slavery"])).of("is").tolist()
[0.0, 0.0]
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordglass.corpus import Corpus, Source, WordSettings
from wordglass.errors import InputError

if TYPE_CHECKING:
    from wordglass.api.teaching.diagnosing import diagnose
    from wordglass.api.teaching.exercises import exercises
    from wordglass.display import Table
    from wordglass.ngrams.model import language_model
    from wordglass.ngrams.overfitting import overfitting
    from wordglass.reading.disk import read
    from wordglass.search.engine import search_engine
    from wordglass.search.synonyms import Synonyms
    from wordglass.tagging.judging import judge
    from wordglass.tagging.models import hmm, train_hmm
    from wordglass.tagging.tables import emission_table, transition_table
    from wordglass.tagging.tagged import lattice, tag
    from wordglass.vectors.clustering import cluster
    from wordglass.vectors.scaling import map_of
    from wordglass.vectors.similarity import similarity
    from wordglass.vectors.tables import term_matrix
    from wordglass.vectors.tfidf import tfidf
    from wordglass.vectors.weighting import Weighting

__all__ = [
    "Corpus",
    "InputError",
    "Source",
    "Synonyms",
    "Table",
    "Weighting",
    "WordSettings",
    "cluster",
    "diagnose",
    "emission_table",
    "exercises",
    "hmm",
    "judge",
    "language_model",
    "lattice",
    "map_of",
    "overfitting",
    "read",
    "search_engine",
    "similarity",
    "tag",
    "term_matrix",
    "tfidf",
    "train_hmm",
    "transition_table",
]

# Each is imported when it is first used, so that the page's start-up pays for none of them.
_MODULES = {
    "Synonyms": "search.synonyms",
    "Table": "display",
    "Weighting": "vectors.weighting",
    "cluster": "vectors.clustering",
    "diagnose": "api.teaching.diagnosing",
    "emission_table": "tagging.tables",
    "exercises": "api.teaching.exercises",
    "hmm": "tagging.models",
    "judge": "tagging.judging",
    "language_model": "ngrams.model",
    "lattice": "tagging.tagged",
    "map_of": "vectors.scaling",
    "overfitting": "ngrams.overfitting",
    "read": "reading.disk",
    "search_engine": "search.engine",
    "similarity": "vectors.similarity",
    "tag": "tagging.tagged",
    "term_matrix": "vectors.tables",
    "tfidf": "vectors.tfidf",
    "train_hmm": "tagging.models",
    "transition_table": "tagging.tables",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
