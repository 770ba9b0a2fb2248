"""For each operation that gives a working, the variants and slips that are particular to it.

Any other working still has the slips that can befall all: see `wordglass.teaching.slips`.
"""

from importlib import import_module

from wordglass.api.teaching.subjects import Ways

# Each is imported only for its own operations, which are known by their first word.
_MODULES = {
    "words": "counting",
    "collocations": "counting",
    "patterns": "counting",
    "tfidf": "vectors",
    "similarity": "vectors",
    "suggest": "ngrams",
    "chain": "ngrams",
    "compare": "ngrams",
    "overfitting": "ngrams",
    "tags": "tagging",
    "search": "search",
    "spelling": "search",
    "relevance": "scores",
    "extract": "scores",
}


def ways_to(operation: str) -> Ways:
    module = _MODULES.get(operation.partition(".")[0])
    ways: dict[str, Ways] = import_module(f"{__name__}.{module}").WAYS if module else {}
    return ways.get(operation, Ways())
