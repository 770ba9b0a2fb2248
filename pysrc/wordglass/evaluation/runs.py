"""The means of the ranked measures over several queries."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from wordglass.arrays import Floats
from wordglass.display import Cell, Tabular
from wordglass.errors import InputError
from wordglass.evaluation.ranked import CUTOFF, MEASURES, QUOTIENT, JudgedRanking
from wordglass.working import Step, breakdown


class JudgedRun(Tabular):
    """The judged rankings of several queries."""

    def __init__(self, queries: Mapping[str, JudgedRanking]) -> None:
        if not queries:
            raise InputError("No query has judgments.")
        self.queries = queries

    def scores(self, measure: str) -> Floats:
        return np.array([judged.score(measure) for judged in self.queries.values()])

    def mean(self, measure: str) -> float:
        return self.working(measure).value

    def working(self, measure: str) -> Step:
        """Show how a measure's mean over the queries is worked out."""
        names, scores = list(self.queries), self.scores(measure)
        own = self.queries[names[0]].working(measure)
        symbol = own.symbol
        table = breakdown("Query", names.__getitem__, {symbol: scores})
        total = Step("Summed over the queries", rf"\sum {symbol}", scores.sum(), breakdown=table)
        queries = Step("Queries that have judgments", "Q", len(names))
        name = f"Mean {own.name.lower()}"
        mean = r"\mathrm{MAP}" if measure == "ap" else r"\mathrm{mean}"
        return QUOTIENT.step(name, mean, part=total, whole=queries)

    def curve(self) -> list[float]:
        means: list[float] = np.mean([each.curve() for each in self.queries.values()], 0).tolist()
        return means

    def header(self) -> Sequence[str]:
        k = next(iter(self.queries.values())).k
        return ["query", *(each.label.format(k=k) for each in MEASURES.values())]

    def rows(self) -> Iterator[Sequence[Cell]]:
        """List the means, and then each query."""
        yield ["mean", *map(self.mean, MEASURES)]
        for query, judged in self.queries.items():
            yield [query, *map(judged.score, MEASURES)]


def judge_run(
    run: Mapping[str, Sequence[str]], judgments: Mapping[str, Mapping[str, int]], k: int = CUTOFF
) -> JudgedRun:
    """Judge each query's ranking. A judged query that found nothing scores 0, as with `-c`."""
    return JudgedRun(
        {query: JudgedRanking(run.get(query, ()), grades, k) for query, grades in judgments.items()}
    )
