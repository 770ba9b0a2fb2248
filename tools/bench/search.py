"""Indexing 500,000 words and asking six-word queries, against MiniSearch and bm25s. No stems."""

import random
import re
from collections.abc import Iterator, Mapping
from functools import partial

import bm25s
import numpy as np

from tools.bench._page import redraw_p95, timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.bench.keys import TYPED
from tools.environment import NODE_MODULES
from tools.speeches import paragraphs
from wordglass import Corpus
from wordglass.search.engine import search_engine

WORDS, DOCUMENTS = 500_000, 7_000
QUERIES, QUERY_WORDS, TOP = 100, 6, 10
MINISEARCH = NODE_MODULES / "minisearch" / "dist" / "umd" / "index.js"

# Python is handed the raw text by the call that is timed. One query shows that all is ready.
TIME_NEXT_PASTE = """box => box.addEventListener("paste", () => {
  const lab = document.querySelector("wordglass-lab");
  const start = performance.now();
  const timed = ({ documents }) => ({ documents, time: performance.now() - start });
  window.indexed = lab.call("search", { query: "nation", form: "written" }).then(timed);
}, { once: true })"""
TIME_CALLS = """async (lab, calls) => {
  const start = performance.now();
  for (const parameters of calls) await lab.call("search.run", parameters);
  return performance.now() - start;
}"""
TIME_MINISEARCH_INDEX = """texts => {
  const documents = texts.map((text, id) => ({ id, text }));
  const start = performance.now();
  window.miniSearch = new MiniSearch({ fields: ["text"] });
  miniSearch.addAll(documents);
  return performance.now() - start;
}"""
TIME_MINISEARCH_QUERIES = f"""queries => {{
  const start = performance.now();
  for (const query of queries) miniSearch.search(query).slice(0, {TOP});
  return performance.now() - start;
}}"""


def measure() -> Iterator[Figure]:
    words = " ".join(paragraphs(WORDS)).split()[:WORDS]
    edges = np.linspace(0, WORDS, DOCUMENTS + 1).astype(int).tolist()
    texts = [" ".join(words[edges[at] : edges[at + 1]]) for at in range(DOCUMENTS)]
    queries = _queries(texts)
    yield from _native(texts, queries)
    yield from _in_browser(texts, queries)


def _queries(texts: list[str]) -> list[str]:
    """Runs of words from the text, so that they have stop words as often as it does."""
    chance, queries = random.Random(0), []
    for text in chance.sample(texts, QUERIES):
        words = re.findall(r"[a-z]+", text.lower())
        start = chance.randrange(len(words) - QUERY_WORDS)
        queries.append(" ".join(words[start : start + QUERY_WORDS]))
    return queries


def _native(texts: list[str], queries: list[str]) -> Iterator[Figure]:
    retriever, engines = bm25s.BM25(), []

    def their_index() -> None:
        retriever.index(bm25s.tokenize(texts, show_progress=False), show_progress=False)

    def our_index() -> None:
        engines.append(search_engine(Corpus.from_texts(texts), form="written"))
        # The weights are worked out for the first query.
        engines[-1].search("nation")

    def their_queries() -> None:
        tokens = bm25s.tokenize(queries, show_progress=False)
        retriever.retrieve(tokens, k=TOP, show_progress=False)

    def our_queries() -> None:
        engine = engines.pop()
        for query in queries:
            engine.search(query).top(TOP)

    trials = their_index, our_index, their_queries, our_queries
    times = medians(*(partial(milliseconds, trial) for trial in trials), rounds=11)
    yield from _compared("bm25s", "native", "Indexing", times[0], times[1], 2)
    yield from _compared("bm25s", "native", f"{QUERIES} queries", times[2], times[3], 1)


def _in_browser(texts: list[str], queries: list[str]) -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        page.evaluate(MINISEARCH.read_text("utf-8"))
        lab.show("Search")
        box = lab.view.get_by_role("searchbox", name="Query")
        lab.view.get_by_text("How words are matched").click()
        lab.choose("Search by", "As written")

        def our_index() -> float:
            # The page reuses the paragraphs that it has read, so it is first given others.
            lab.paste("Nothing of the speeches is left.")
            page.evaluate("laps()")
            lab.editor.evaluate(TIME_NEXT_PASTE)
            lab.paste("\n\n".join(texts))
            indexed = page.evaluate("indexed")
            if indexed["documents"] != len(texts):
                raise RuntimeError("The page indexed the text that it had before the paste.")
            page.evaluate("laps()")
            return float(indexed["time"])

        def our_queries(*calls: Mapping[str, object]) -> float:
            asked = [{"form": "written", "top": TOP, **each} for each in calls]
            return float(lab.root.evaluate(TIME_CALLS, asked))

        batch = {str(number): query for number, query in enumerate(queries)}
        their_index, indexing, theirs, singly, together, with_stop_words = medians(
            lambda: page.evaluate(TIME_MINISEARCH_INDEX, texts),
            our_index,
            lambda: page.evaluate(TIME_MINISEARCH_QUERIES, queries),
            lambda: our_queries(*({"query": query} for query in queries)),
            lambda: our_queries({"queries": batch}),
            lambda: our_queries({"queries": batch, "keep_stop_words": True}),
            rounds=5,
        )
        yield from _compared("MiniSearch", "in the page", "Indexing", their_index, indexing, 1)
        yield from _compared(
            "MiniSearch", "in the page", f"{QUERIES} queries", theirs, together, 10
        )
        yield Figure("  the same, ranking by stop words too", theirs / with_stop_words, "x", 10)
        yield Figure("  the same, with a call to the worker for each", theirs / singly, "x", 10)

        lab.choose("Search by", "Stems")
        box.fill("")
        typing = redraw_p95(page, TYPED)
        yield Figure("500,000 words, a key in the query: p95", typing, "ms", at_most=50)


def _compared(
    peer: str, where: str, task: str, theirs: float, ours: float, at_least: float
) -> Iterator[Figure]:
    yield Figure(f"{task}, {peer}, {where}", theirs, "ms")
    yield Figure(f"{task}, Wordglass, {where}", ours, "ms")
    yield Figure(f"  faster than {peer}", theirs / ours, "x", at_least=at_least)
