"""Many queries at once: a run, as TREC calls it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordglass.api.search.asking import SearchParameters
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError
from wordglass.search.ranking import Ranking


@dataclass(frozen=True)
class SearchRunParameters(SearchParameters):
    queries: dict[str, str] = field(default_factory=dict)
    """By id. Without any, the one query is run."""
    top: int | None = 10
    passages: bool = False

    def rankings(self, workspace: Workspace) -> Iterator[tuple[str, Ranking]]:
        if not self.queries:
            yield "1", self.ranking(workspace)
        for key, query in self.queries.items():
            # Indexing comes first, so that its errors are not blamed on a query.
            self.engine(workspace)
            try:
                yield key, self.ranking(workspace, query)
            except InputError as error:
                raise InputError(f"Query {key}: {error}") from error


@dataclass(frozen=True)
class QueryRun:
    id: str
    total: int
    names: list[str]
    scores: list[float]
    passages: list[str]
    notes: list[str]


@dataclass(frozen=True)
class SearchRun:
    queries: list[QueryRun]


def run(workspace: Workspace, asked: SearchRunParameters) -> SearchRun:
    """Give the first hits of each query."""
    if asked.top is not None and asked.top < 1:
        raise InputError("The number of hits to list must be 1 or more.")

    def listed(key: str, ranking: Ranking) -> QueryRun:
        top = ranking.top(asked.top)
        names = list(map(workspace.corpus.document_name, top.tolist()))
        passages = [str(ranking.passage(hit)) for hit in top.tolist()] if asked.passages else []
        scores = ranking.all_scores[top].tolist()
        return QueryRun(key, len(ranking), names, scores, passages, ranking.notes)

    return SearchRun([listed(*each) for each in asked.rankings(workspace)])
