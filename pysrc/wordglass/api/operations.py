"""Every operation by name. Each takes a workspace and one dataclass, and gives a dataclass."""

from collections.abc import Callable
from typing import Any

from wordglass.api import documents, similarity, suggest, tags, tfidf
from wordglass.api.workspace import Workspace

OPERATIONS: dict[str, Callable[[Workspace, Any], Any]] = {
    "outline": documents.outline,
    "tfidf": tfidf.rows,
    "tfidf.matrix": tfidf.matrix,
    "tfidf.top": tfidf.top,
    "tfidf.working": tfidf.working,
    "similarity": similarity.rows,
    "similarity.picture": similarity.picture,
    "similarity.nearest": similarity.nearest,
    "similarity.working": similarity.working,
    "similarity.join": similarity.join_working,
    "suggest": suggest.suggest,
    "suggest.working": suggest.working,
    "perplexity": suggest.perplexity,
    "tags": tags.page,
    "tags.working": tags.working,
}
