"""Every working, against the cell that it is opened from."""

import pytest

from tests.hostile.asking import all_questions, ask, load
from tests.hostile.corpora import HOSTILE, PLAIN
from wordglass.api import operation_named, operation_names
from wordglass.api.results import Working

WORKINGS = [n for n in operation_names() if operation_named(n).__annotations__["return"] is Working]

# For each working: its table, and from the table's result each cell's parameters and value.
CELLS = {
    "words.working": ("words", lambda t: [({"term": row[0]}, row[2]) for row in t["rows"]]),
    "patterns.working": ("patterns", lambda t: [({}, t["per_million"])]),
    "collocations.working": (
        "collocations",
        lambda t: [({"words": row[:2]}, row[-1]) for row in t["rows"]],
    ),
    "tfidf.working": (
        "tfidf.matrix",
        lambda t: [
            ({"term": row["term"], "document": n}, value or 0)
            for row in t["rows"]
            for n, value in enumerate(row["values"][0])
        ],
    ),
    "similarity.working": (
        "similarity.nearest",
        lambda t: [({"b": each["label"]["document"]}, each["value"]) for each in t["neighbours"]],
    ),
    "similarity.join": (
        "similarity.picture",
        lambda t: [({"join": n}, join["height"]) for n, join in enumerate(t["joins"])],
    ),
    "suggest.working": (
        "suggest",
        lambda t: [
            ({"word": s["word"], "end": s["end"]}, s["probability"]) for s in t["suggestions"]
        ],
    ),
    "chain.working": (
        "perplexity",
        lambda t: [
            ({"quantity": quantity, "at": n}, factor[key])
            for n, factor in enumerate(t["factors"])
            for quantity, key in [("factor", "probability"), ("surprise", "surprise")]
        ],
    ),
    "compare.working": (
        "compare",
        lambda t: [({"stretch": n}, s["bits"]) for n, s in enumerate(t["stretches"])],
    ),
    "generate.working": (
        "generate",
        lambda t: [
            ({"word": None if c["end"] else c["word"]}, c["chance"]) for c in t["candidates"]
        ],
    ),
    "overfitting.working": (
        "overfitting",
        lambda t: [
            ({"curve": curve["smoothing"], "order": n}, value)
            for curve in t["curves"]
            for n, value in enumerate(curve["held_back"], 1)
            if value
        ],
    ),
    "tags.transition": (
        "tags.transitions",
        lambda t: [
            ({"previous": previous, "tag": tag}, value)
            for previous, row in zip(t["rows"], t["values"], strict=True)
            for tag, value in zip(t["columns"], row, strict=True)
        ],
    ),
    "tags.emission": (
        "tags.emissions",
        lambda t: [
            ({"word": word, "tag": tag}, value)
            for word, row in zip(t["words"], t["values"], strict=True)
            for tag, value in zip(t["tags"], row, strict=True)
            if value
        ],
    ),
    "tags.score": (
        "tags.judge",
        lambda t: [({"tag": row["tag"]}, row["f"]) for row in t["scores"]],
    ),
    "extract.measure": (
        "extract.score",
        lambda t: [({"slot": row["slot"]}, row["f"]) for row in t["slots"]],
    ),
    "search.working": (
        "search",
        lambda t: [
            ({"document": h["label"]["document"]}, h["score"]) for h in t["sides"][0]["hits"]
        ],
    ),
    "search.weight": (
        "search",
        lambda t: [({"term": each["term"]}, each["weight"]) for each in t["terms"]],
    ),
    "search.count": (
        "search",
        lambda t: [({"term": each["term"]}, each["documents"]) for each in t["terms"]],
    ),
    "relevance.working": (
        "relevance.ranking",
        lambda t: [({"measure": s["name"]}, s["value"]) for s in t["scores"]],
    ),
    "relevance.run.working": (
        "relevance.run",
        lambda t: [({"measure": s["name"]}, s["value"]) for s in t["means"]],
    ),
    "relevance.table.working": (
        "relevance.table",
        lambda t: [({"score": s["name"]}, s["value"]) for s in t["scores"]],
    ),
    "spelling.score": (
        "spelling.word",
        lambda t: [({"word": each["word"]}, each["score"]) for each in t["candidates"]],
    ),
    "spelling.cell": (
        "spelling.word",
        lambda t: [
            ({"row": i, "column": j}, value)
            for i, row in enumerate(t["values"])
            for j, value in enumerate(row)
        ],
    ),
}
CORPORA = [
    PLAIN,
    *(HOSTILE[name] for name in ["empty documents", "Hindi", "markup", "grouped", "tagged"]),
]
MOST_CELLS = 8


@pytest.mark.parametrize("working", CELLS)
def test_a_workings_value_is_that_of_its_cell(working):
    table, cells_of = CELLS[working]
    compared = 0
    for update, words in CORPORA:
        load(update)
        asked = all_questions(words)
        result = ask(table, asked[table]).get("result")
        cells = cells_of(result) if result else []
        for cell, value in cells[:: len(cells) // MOST_CELLS + 1]:
            response = ask(working, asked[working] | cell)
            assert "result" in response, (words, cell, response)
            step = response["result"]["derivations"][0]["step"]
            assert step["value"] == pytest.approx(value, rel=1e-9, abs=1e-12), (words, cell)
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("name", WORKINGS)
def test_a_working_is_given_again_by_the_parameters_that_it_carries(name):
    load(PLAIN[0])
    asked = all_questions(PLAIN[1]) | {"extract.name": {"sentence": 1, "name": 0}}
    working = ask(name, asked[name])["result"]
    assert ask(working["operation"], working["parameters"])["result"] == working
