"""Text analysis that shows its arithmetic.

>>> from wordglass import Corpus, tfidf
>>> tfidf(Corpus.from_texts(["war is peace", "freedom is slavery"])).of("is").tolist()
[0.0, 0.0]
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordglass.errors import InputError

if TYPE_CHECKING:
    from wordglass.api.teaching.diagnosing import diagnose
    from wordglass.api.teaching.exercises import exercises
    from wordglass.corpus import Corpus, Source, WordSettings
    from wordglass.counting.collocations import collocates, collocations
    from wordglass.counting.dispersion import dispersion
    from wordglass.counting.frequencies import frequencies
    from wordglass.counting.keywords import keywords
    from wordglass.counting.laws import growth, zipf
    from wordglass.counting.preferences import preferences
    from wordglass.counting.side_by_side import side_by_side
    from wordglass.display import Table
    from wordglass.evaluation.contingency import Contingency
    from wordglass.evaluation.runs import JudgedRun, judge_run
    from wordglass.evaluation.trec import judgments_in, run_in
    from wordglass.extraction.cascade import extract
    from wordglass.extraction.keys import read_key
    from wordglass.extraction.names import names
    from wordglass.extraction.rules import read_rules, rule_text
    from wordglass.ngrams.model import language_model
    from wordglass.ngrams.overfitting import overfitting
    from wordglass.patterns.captures import Captures, Tally
    from wordglass.patterns.counted import lines_at, pos_tags
    from wordglass.patterns.judging import judge_pattern
    from wordglass.patterns.lines import Concordance
    from wordglass.patterns.proposing import propose_patterns
    from wordglass.patterns.queries import concordance
    from wordglass.reading.disk import read
    from wordglass.search.engine import search_engine
    from wordglass.search.judging import judge_search
    from wordglass.search.marks import Mark
    from wordglass.search.spelling.distance import edit_distance
    from wordglass.search.spelling.queries import did_you_mean
    from wordglass.search.spelling.speller import speller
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
    from wordglass.working import Span

__all__ = [
    "Captures",
    "Concordance",
    "Contingency",
    "Corpus",
    "InputError",
    "JudgedRun",
    "Mark",
    "Source",
    "Span",
    "Synonyms",
    "Table",
    "Tally",
    "Weighting",
    "WordSettings",
    "cluster",
    "collocates",
    "collocations",
    "concordance",
    "diagnose",
    "did_you_mean",
    "dispersion",
    "edit_distance",
    "emission_table",
    "exercises",
    "extract",
    "frequencies",
    "growth",
    "hmm",
    "judge",
    "judge_pattern",
    "judge_run",
    "judge_search",
    "judgments_in",
    "keywords",
    "language_model",
    "lattice",
    "lines_at",
    "map_of",
    "names",
    "overfitting",
    "pos_tags",
    "preferences",
    "propose_patterns",
    "read",
    "read_key",
    "read_rules",
    "rule_text",
    "run_in",
    "search_engine",
    "side_by_side",
    "similarity",
    "speller",
    "tag",
    "term_matrix",
    "tfidf",
    "train_hmm",
    "transition_table",
    "zipf",
]

# Each is imported when it is first used, so that the page's start-up pays for none of them.
_MODULES = {
    "Corpus": "corpus",
    "Source": "corpus",
    "WordSettings": "corpus",
    "Captures": "patterns.captures",
    "Concordance": "patterns.lines",
    "Contingency": "evaluation.contingency",
    "JudgedRun": "evaluation.runs",
    "Mark": "search.marks",
    "Span": "working",
    "Synonyms": "search.synonyms",
    "Table": "display",
    "Tally": "patterns.captures",
    "Weighting": "vectors.weighting",
    "cluster": "vectors.clustering",
    "collocates": "counting.collocations",
    "collocations": "counting.collocations",
    "concordance": "patterns.queries",
    "diagnose": "api.teaching.diagnosing",
    "did_you_mean": "search.spelling.queries",
    "dispersion": "counting.dispersion",
    "edit_distance": "search.spelling.distance",
    "emission_table": "tagging.tables",
    "exercises": "api.teaching.exercises",
    "extract": "extraction.cascade",
    "frequencies": "counting.frequencies",
    "growth": "counting.laws",
    "hmm": "tagging.models",
    "judge": "tagging.judging",
    "judge_pattern": "patterns.judging",
    "judge_run": "evaluation.runs",
    "judge_search": "search.judging",
    "judgments_in": "evaluation.trec",
    "keywords": "counting.keywords",
    "language_model": "ngrams.model",
    "lattice": "tagging.tagged",
    "lines_at": "patterns.counted",
    "map_of": "vectors.scaling",
    "names": "extraction.names",
    "overfitting": "ngrams.overfitting",
    "pos_tags": "patterns.counted",
    "preferences": "counting.preferences",
    "propose_patterns": "patterns.proposing",
    "read": "reading.disk",
    "read_key": "extraction.keys",
    "read_rules": "extraction.rules",
    "rule_text": "extraction.rules",
    "run_in": "evaluation.trec",
    "search_engine": "search.engine",
    "side_by_side": "counting.side_by_side",
    "similarity": "vectors.similarity",
    "speller": "search.spelling.speller",
    "tag": "tagging.tagged",
    "term_matrix": "vectors.tables",
    "tfidf": "vectors.tfidf",
    "train_hmm": "tagging.models",
    "transition_table": "tagging.tables",
    "zipf": "counting.laws",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
