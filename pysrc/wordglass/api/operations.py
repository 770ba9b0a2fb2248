"""Every operation by name. Each takes a workspace and one dataclass, and gives a dataclass."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from wordglass.api.workspace import Workspace
from wordglass.errors import choose
from wordglass.parts import require

AREAS = (
    "words",
    "collocations",
    "patterns",
    "search",
    "spelling",
    "relevance",
    "extract",
    "teaching",
    "scripts",
)
"""Packages of `api` with their own `OPERATIONS` and `tables`, whose names begin with the area's."""

AT_START_UP = ("documents", "export", "files", "similarity", "tfidf")
"""The modules of operations that the page starts with. The others are in the part `methods`."""

# A view's code is imported when the view is first used, so that start-up pays for none of it.
OPERATIONS = {
    "outline": "documents.outline",
    "files.open": "files.open_files",
    "files.read": "files.read",
    "files.text": "files.text",
    "files.labels": "files.labels",
    "language": "files.language",
    "export.table": "export.table",
    "export.working": "export.working",
    "tfidf": "tfidf.rows",
    "tfidf.matrix": "tfidf.matrix",
    "tfidf.top": "tfidf.top",
    "tfidf.working": "tfidf.working",
    "similarity": "similarity.rows",
    "similarity.picture": "similarity.picture",
    "similarity.nearest": "similarity.nearest",
    "similarity.working": "similarity.working",
    "similarity.join": "similarity.join_working",
    "suggest": "suggest.suggest",
    "suggest.working": "suggest.working",
    "perplexity": "chain.perplexity",
    "chain": "chain.forms",
    "chain.working": "chain.working",
    "guesses": "chain.guesses",
    "compare": "comparison.compare",
    "compare.working": "comparison.working",
    "generate": "generation.generate",
    "generate.working": "generation.working",
    "overfitting": "overfitting.curves",
    "overfitting.working": "overfitting.working",
    "tags": "tags.page",
    "tags.counts": "tags.counts",
    "tags.working": "tags.working",
    "tags.lattice": "hmm.lattice",
    "tags.path": "hmm.path_working",
    "tags.transitions": "hmm.transitions",
    "tags.transition": "hmm.transition_working",
    "tags.emissions": "hmm.emissions",
    "tags.emission": "hmm.emission_working",
    "tags.judge": "judging.judge",
    "tags.score": "judging.score_working",
    "tags.confused": "judging.confused",
}


def area_of(name: str) -> str:
    """Give the area that an operation or a table is in, or "" for `api` itself."""
    prefix = name.partition(".")[0]
    return prefix if prefix in AREAS else ""


def module_of(area: str, name: str = "") -> ModuleType:
    if area or name not in AT_START_UP:
        require("methods")
    return import_module(".".join(filter(None, ["wordglass.api", area, name])))


def operations_in(area: str) -> dict[str, str]:
    return module_of(area).OPERATIONS if area else OPERATIONS


def operation_names() -> list[str]:
    return [name for area in ("", *AREAS) for name in operations_in(area)]


def reads_corpus(name: str) -> bool:
    return not OPERATIONS.get(name, "").startswith("files.")


def operation_named(name: str) -> Callable[[Workspace, Any], Any]:
    area = area_of(name)
    module, function = choose(operations_in(area), name, "operation").split(".")
    operation: Callable[[Workspace, Any], Any] = vars(module_of(area, module))[function]
    return operation
