"""Workings that are no exercise have a diagnosis and a source too."""

import pytest

from wordglass import Corpus
from wordglass.api import Workspace, call, to_json

TEXT = (
    "Dr. Lee saw a two bedroom house in Paris. She liked the house!\n"
    "A three bedroom house has a fireplace. The garden is small.\n"
    "The two bedroom apartment has no garden. Lee paid $3.50 for it."
)
RULES = "reports: documents\nslot home\nlist home: house, apartment\nwords homes: home:@home"
TWO = {"first": "the house is small", "second": "the small is house"}
MARKED = {"query": "garden house", "marks": [{"name": "2"}, {"name": "3"}]}
CELLS = [
    *(("words.working", {"term": "house", "quantity": q}) for q in ("count", "ratio", "hapaxes")),
    ("words.working", {"picture": "zipf", "quantity": "slope"}),
    ("words.working", {"picture": "growth", "quantity": "ttr", "at": 10}),
    ("words.working", {"picture": "sides", "term": "house", "at": 1}),
    ("words.working", {"picture": "dispersion", "words": "a", "term": "a", "quantity": "document"}),
    ("collocations.working", {"picture": "triples", "words": ["two", "bedroom", "house"]}),
    ("collocations.working", {"picture": "window", "word": "house", "words": ["house", "a"]}),
    (
        "collocations.working",
        {"picture": "preferences", "word": "two", "rival": "three", "words": ["bedroom"]},
    ),
    ("tfidf.working", {"term": "two bedroom", "document": 0, "ngram": 2, "compare": {"log": "2"}}),
    ("similarity.working", {"a": 0, "b": 2, "weighting": {}, "measure": "euclidean"}),
    ("similarity.join", {"join": 1}),
    ("suggest.working", {"after": "a two zzz", "word": "qqq"}),
    *(("chain.working", {"of": "Lee zzz. Yes", "quantity": q}) for q in ("log", "rank", "product")),
    ("chain.working", {"of": "The garden", "quantity": "perplexity", "form": 0}),
    ("chain.working", {"of": "the house " * 30, "quantity": "perplexity"}),
    ("compare.working", TWO),
    ("generate.working", {"word": "the", "temperature": 0.5}),
    ("overfitting.working", {"curve": "add-k", "order": 2}),
    *(("tags.working", {"sentence": 0, "word": 2, "model": m}) for m in ("linear", "hmm")),
    ("tags.path", {"typed": "They fish", "tags": ["PRON"], "whole": False}),
    ("tags.emission", {"word": "blorking", "tag": "VERB"}),
    ("tags.score", {"gold": "The/DET fish/VERB swam/VERB", "score": "f", "tag": "VERB"}),
    ("extract.name", {"sentence": 0, "name": 0}),
    ("extract.fill", {"edited": RULES, "report": 0, "template": 0, "slot": "home"}),
    ("search.working", {"query": "two houses", "document": 0, "model": "tfidf", "term": "two"}),
    ("search.weight", {"query": "two houses", "term": "two"}),
    ("search.node", {"query": "two AND house", "node": 0}),
    ("search.count", {"term": "two"}),
    ("relevance.working", MARKED | {"measure": "ndcg"}),
    ("relevance.working", MARKED | {"level": 5}),
    ("spelling.score", {"typed": "hous", "word": "house"}),
]


@pytest.fixture(scope="module")
def workspace():
    return Workspace(Corpus.from_text(TEXT, split="lines"))


@pytest.mark.parametrize(("operation", "cell"), CELLS, ids=[name for name, _ in CELLS])
def test_a_working_knows_its_own_value_from_another(workspace, operation, cell):
    working = call(workspace, operation, cell)
    asked = {"operation": working.operation, "parameters": cell}
    value = working.derivations[0].step.value
    right, wrong = (
        call(workspace, "teaching.diagnose", asked | {"answer": f"{typed:.7e}"})
        for typed in (value, value * 1.2345678 + 7654.321)
    )
    assert (right.finding, wrong.finding) == ("right", "unexplained")
    assert "wordglass/" in to_json(call(workspace, "teaching.source", asked))
