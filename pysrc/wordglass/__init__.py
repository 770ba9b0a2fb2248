"""Text analysis that shows its arithmetic.

>>> from wordglass import Corpus, tfidf
>>> tfidf(Corpus.from_texts(["war is peace", "freedom is slavery"])).of("is").tolist()
[0.0, 0.0]
"""

from wordglass.corpus import Corpus, Source, WordSettings
from wordglass.errors import InputError
from wordglass.ngrams.model import language_model
from wordglass.tagging import tag
from wordglass.vectors.clustering import cluster
from wordglass.vectors.scaling import map_of
from wordglass.vectors.similarity import similarity
from wordglass.vectors.tfidf import tfidf
from wordglass.vectors.weighting import Weighting

__all__ = [
    "Corpus",
    "InputError",
    "Source",
    "Weighting",
    "WordSettings",
    "cluster",
    "language_model",
    "map_of",
    "similarity",
    "tag",
    "tfidf",
]
