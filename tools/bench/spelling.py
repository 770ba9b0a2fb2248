"""“Did you mean”, synonyms and judging, as a query is typed."""

from collections.abc import Iterator

import numpy as np

from tools.bench._page import timed_lab
from tools.bench.figures import Figure, milliseconds
from tools.speeches import paragraphs
from wordglass.search.spelling.speller import speller

TYPED = "goverment spendign on helth and educaton in poor comunities"
PREFIXES = [TYPED[:size] for size in range(1, len(TYPED) + 1)]
TIME_CALLS = """async (lab, [operation, calls]) => {
  const times = [];
  for (const parameters of calls) {
    const start = performance.now();
    await lab.call(operation, parameters);
    times.push(performance.now() - start);
  }
  return times;
}"""
CALLS: dict[str, tuple[str, dict[str, object]]] = {
    "did you mean": ("spelling.query", {}),
    "WordNet": ("spelling.synonyms", {"synonyms": {"wordnet": True}}),
    "judging": ("relevance.ranking", {"marks": [{"name": str(n)} for n in range(1, 40, 2)]}),
}


def measure() -> Iterator[Figure]:
    correct = speller().correct
    yield Figure("Natively, the first correction", milliseconds(lambda: correct("wrod")), "ms")
    # Run together, the words of each prefix make one that has not been seen.
    words = [prefix.replace(" ", "")[-9:] for prefix in PREFIXES[9:]]
    took = milliseconds(lambda: list(map(correct, words)))
    yield Figure("Natively, each further one", took / len(set(words)), "ms")

    with timed_lab() as (_, lab):
        for size in (10_000, 500_000):
            lab.paste("\n\n".join(paragraphs(size)))
            lab.root.evaluate(TIME_CALLS, ["search", [{"query": "tax"}]])
            for label, (operation, settings) in CALLS.items():
                calls = [{"query": query, **settings} for query in ("wrod", *PREFIXES)]
                first, *keys = lab.root.evaluate(TIME_CALLS, [operation, calls])
                yield Figure(f"{size:,} words, {label}: first use", first, "ms")
                slow = np.percentile(keys, 95).item()
                yield Figure(f"{size:,} words, {label}: a key, p95", slow, "ms", at_most=50)
