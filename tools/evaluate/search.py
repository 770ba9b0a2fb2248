"""Ranking on the Cranfield collection. Only the odd queries are for tuning."""

import json
from collections.abc import Mapping
from typing import Any

import bm25s
import snowballstemmer

from tools.train.data import read_data
from wordglass import Corpus
from wordglass.display import text_table
from wordglass.evaluation.runs import judge_run
from wordglass.evaluation.trec import judgments_in
from wordglass.search.engine import search_engine
from wordglass.search.topics import queries_in

DEPTH = 1000
RUNS: list[tuple[str, dict[str, Any], dict[str, Any], str]] = [
    ("BM25, the default", {}, {}, "0.305"),
    ("  with feedback", {}, {"feedback": "top"}, "0.345"),
    ("  with stop words in the query", {}, {"keep_stop_words": True}, ""),
    ("  with hyphenated words whole", {"hyphens": False}, {}, ""),
    ("  with lemmas", {"form": "lemma"}, {}, ""),
    ("  with words as written", {"form": "written"}, {}, ""),
    ("TF-IDF cosine", {}, {"model": "tfidf"}, ""),
    ("  with feedback", {}, {"model": "tfidf", "feedback": "top"}, ""),
    ("Count cosine", {}, {"model": "counts"}, ""),
]
"""A label, how to index, how to rank, and the goal for MAP."""


def report(folder: str | None, split: str) -> str:
    documents = list(map(json.loads, read_data(folder, "ir/cranfield-docs.jsonl").splitlines()))
    names, texts = ([each[key] for each in documents] for key in ("id", "text"))
    queries = queries_in("queries.jsonl", read_data(folder, "ir/cranfield-queries.jsonl"))
    judgments = judgments_in(read_data(folder, "ir/cranfield-qrels.tsv"))
    odd, even = ([key for key in queries if int(key) % 2 == rest] for rest in (1, 0))
    sets = {"odd": odd} if split == "dev" else {"all": odd + even, "odd": odd, "even": even}

    def figures(run: Mapping[str, list[int]]) -> list[str]:
        def mean_ap(keys: list[str]) -> float:
            named = {key: [names[hit] for hit in run[key]] for key in keys}
            return judge_run(named, {key: judgments[key] for key in keys}).mean("ap")

        return [f"{mean_ap(keys):.4f}" for keys in sets.values()]

    corpus, rows = Corpus.from_texts(texts, names), []
    for label, indexing, ranking, goal in RUNS:
        engine = search_engine(corpus, **indexing)
        run = {k: engine.search(text, **ranking).top(DEPTH).tolist() for k, text in queries.items()}
        rows.append([label, *figures(run), goal])
    rows.append(["bm25s with stemming", *figures(_bm25s_run(texts, queries)), ""])
    return text_table(["Cranfield", *(f"MAP, {name}" for name in sets), "goal"], rows)


def _bm25s_run(texts: list[str], queries: dict[str, str]) -> dict[str, list[int]]:
    settings = {"stemmer": snowballstemmer.stemmer("english"), "show_progress": False}
    retriever = bm25s.BM25()
    retriever.index(bm25s.tokenize(texts, **settings), show_progress=False)
    asked = bm25s.tokenize(list(queries.values()), **settings)
    hits, _ = retriever.retrieve(asked, k=DEPTH, show_progress=False)
    return dict(zip(queries, hits.tolist(), strict=True))
