from base64 import b64decode

import numpy as np
import pytest

from wordglass import Corpus, WordSettings

MIX = {"tf": "log", "idf": "smoothed", "log": "2", "norm": "l1"}
SKLEARN = {"tf": "raw", "idf": "smoothed", "norm": "l2", "token_rule": "sklearn"}


@pytest.fixture
def corpus():
    text = "The cats sat.\nA cat sits on Cats.\nDogs chase the cats home.\nThe dog sat at home."
    return Corpus.from_text(text, words=WordSettings(False, True, ["the", "on"], "stem"))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"weighting": MIX, "order_document": 2},
        {"quantity": "count", "order": "frequency", "ngram": 2},
        {"quantity": "idf", "order": "alphabet", "find": " AT"},
        {"order_document": 99},
    ],
)
def test_the_matrix(screen, corpus, options):
    matrix, [table] = screen(corpus, "tfidf.matrix", **options)
    assert table.header() == ["term", *(label.name for label in matrix.columns)]
    assert list(table.rows()) == [[r.term, *(v or 0 for v in r.values[0])] for r in matrix.rows]


def test_two_matrices(screen, listings):
    matrix, tables = screen(listings, "tfidf.matrix", compare=SKLEARN)
    assert len(tables) == 2
    for side, table in enumerate(tables):
        assert {term: values for term, *values in table.rows()} == {
            row.term: [value or 0 for value in row.values[side]]
            for row in matrix.rows
            if row.values[side] != [None] * 3
        }


def test_top_terms(screen, corpus):
    top, [table] = screen(corpus, "tfidf.top", weighting=MIX, start=1, count=2, top=2)
    assert list(table.rows()) == [
        (row.label.name, rank.weight, ", ".join(rank.terms))
        for row in top.rows
        for rank in row.ranks[0]
    ]


@pytest.mark.parametrize("picture", ["heat", "clusters"])
@pytest.mark.parametrize(
    "options", [{}, {"chosen": "4, 1-2", "measure": "euclidean", "weighting": MIX}, {"ngram": 2}]
)
def test_heat_maps(screen, corpus, picture, options):
    drawn, [table, *joins] = screen(corpus, "similarity.picture", picture=picture, **options)
    names = [label.name for label in drawn.labels]
    assert table.header()[1:] == [row[0] for row in table.rows()] == names
    values = [value for n, row in enumerate(table.rows(), 2) for value in row[1:n]]
    assert values == pytest.approx(np.frombuffer(b64decode(drawn.triangle), "<f8"), abs=1e-12)
    assert [row for each in joins for row in each.rows()] == [
        (join.height, ", ".join(names[join.start : join.end])) for join in drawn.joins
    ]


def test_the_map(screen, corpus):
    drawn, [table] = screen(corpus, "similarity.picture", picture="map", chosen="2-4")
    assert list(table.rows()) == [(name, *p) for name, p in zip("234", drawn.points, strict=True)]


def test_the_nearest(screen, corpus):
    nearest, [table] = screen(corpus, "similarity.nearest", document=1, measure="jaccard")
    assert list(table.rows()) == [(each.label.name, each.value) for each in nearest.neighbours]


@pytest.mark.parametrize(
    ("operation", "cell"),
    [
        ("tfidf.working", {"term": "cat", "document": 1, "weighting": MIX, "compare": {}}),
        ("tfidf.working", {"term": "cat", "document": 1, "quantity": "idf"}),
        ("similarity.working", {"a": 0, "b": 3, "weighting": MIX}),
        ("similarity.join", {"join": 1, "chosen": "1, 3, 4"}),
    ],
)
def test_workings(same_working, corpus, operation, cell):
    same_working(corpus, operation, **cell)
