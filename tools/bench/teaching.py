"""“Why is my answer different?” in the page, for an answer that nothing explains: the most work."""

from collections.abc import Iterator

from tools.bench._page import timed_call, timed_lab
from tools.bench.figures import Figure
from tools.speeches import paragraphs

SIZES = (10_000, 500_000, 5_000_000)
DISTINCT_WORDS = 1_000_000
WORKINGS: dict[str, dict[str, object]] = {
    "tfidf.working": {"term": "congress", "document": 0},
    "similarity.working": {"a": 0, "b": 1},
    "chain.working": {"of": "the people of the United States", "quantity": "perplexity"},
}


def measure() -> Iterator[Figure]:
    with timed_lab() as (_, lab):

        def timed(operation: str, parameters: dict[str, object]) -> float:
            return timed_call(lab, operation, parameters)

        yield Figure("A first worksheet, with its part to load", timed("teaching.sheet", {}), "ms")
        yield Figure("Another student's", timed("teaching.sheet", {"student": "other"}), "ms")
        for size in SIZES:
            texts = paragraphs(min(size, DISTINCT_WORDS), since=1850)
            lab.paste("\n\n".join(texts * max(size // DISTINCT_WORDS, 1)))
            for operation, cell in WORKINGS.items():
                asked: dict[str, object] = {"operation": operation, "parameters": cell}
                timed(operation, cell)
                first = timed("teaching.diagnose", asked | {"answer": "0.987654"})
                yield Figure(f"{size:,} words, {operation}: the first answer", first, "ms")
                second = timed("teaching.diagnose", asked | {"answer": "0.876543"})
                yield Figure("  the next", second, "ms", at_most=50)
