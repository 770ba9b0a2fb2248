"""The Search view, with its spelling and its judging."""

import pytest

MARKS = [{"name": "1"}, {"name": "3", "grade": 0}, {"name": "2", "grade": 2}]
JUDGED = {"query": "house dryer", "marks": MARKS, "k": 2}
TOPICS = [
    {"id": "", "query": "washer", "marks": MARKS},
    {"id": "unmarked", "query": "two", "marks": []},
    {"id": "q3", "query": "three house", "marks": MARKS[:2]},
]
COUNTS = {"true_positives": 8, "false_positives": 2, "false_negatives": 8}


def ranked(ranking):
    return list(zip(ranking.documents.tolist(), ranking.scores.tolist(), strict=True))


@pytest.mark.parametrize(
    "options",
    [
        {"query": "houses washer", "k1": 2.0, "b": 0.25},
        {"query": "a washer", "compare": "tfidf", "form": "written", "keep_stop_words": True},
        {"query": "house AND NOT washer"},
        {"query": "flat", "synonyms": {"lists": "flat, apartment\nhome, house", "weight": 0.7}},
        {"query": "washer", "feedback": "marked", "marks": MARKS, "removed": ["dryer"]},
        {"like": 0},
    ],
)
def test_hits(screen, listings, options):
    found, printed = screen(listings, "search", **options)
    for side, ranking in zip(found.sides, printed, strict=False):
        assert ranked(ranking) == [(hit.label.document, hit.score) for hit in side.hits] != []
    query, *tree = printed[len(found.sides) :]
    assert query.terms == {each.term: each.weight for each in found.terms}
    assert [row[1] for each in tree for row in each.rows()] == [node.passed for node in found.tree]


def test_an_empty_search_box_has_no_hits(screen, listings):
    _, [ranking, _] = screen(listings, "search")
    assert ranked(ranking) == []


def test_why_a_document_is_missing(screen, listings):
    why, [sentences, reasons] = screen(listings, "search.why", query="washer")
    assert (sentences, reasons.terms) == (" ".join(why.sentences), why.terms)


@pytest.mark.parametrize("options", [{}, {"find": "h"}, {"order": "frequency"}])
def test_the_index(screen, listings, options):
    page, [table] = screen(listings, "search.index", **options)
    assert [tuple(row[:4]) for row in table.rows()] == [
        (row.term, row.frequency, each.label.name, each.count)
        for row in page.rows
        for each in row.postings
    ]


def test_postings(screen, listings):
    page, [table] = screen(listings, "search.postings", term="a")
    assert [row[-1] for row in table.rows()] == [
        " ".join(map(str, each.positions)) for each in page.postings
    ]


def test_did_you_mean(screen, listings):
    respelt, printed = screen(listings, "spelling.query", query="firplace")
    assert printed == [respelt.query] == ["fireplace"]


@pytest.mark.parametrize("options", [{}, {"typed": "hous", "word": "home", "costs": "levenshtein"}])
def test_corrections_and_their_table(screen, listings, options):
    spelt, [candidates, table] = screen(listings, "spelling.word", **options)
    assert [row[-1] for row in candidates.rows()][:5] == [each.score for each in spelt.candidates]
    assert table.values.tolist() == spelt.values


def test_a_judged_ranking(screen, listings):
    page, [_, scores, curve] = screen(listings, "relevance.ranking", **JUDGED)
    assert list(scores.rows()) == [(each.label, each.value) for each in page.scores]
    assert [precision for _, precision in curve.rows()] == page.curve


@pytest.mark.parametrize("feedback", ["none", "marked"])
def test_judged_queries(screen, listings, feedback):
    found, [run, curve] = screen(listings, "relevance.run", topics=TOPICS, feedback=feedback, k=1)
    assert [run.mean(each.name) for each in found.means] == [each.value for each in found.means]
    assert run.scores("ap").tolist() == [each.average_precision for each in found.topics]
    assert [precision for _, precision in curve.rows()] == found.curve


def test_the_table_of_retrieved_and_relevant(screen, listings):
    found, [table] = screen(listings, "relevance.table", counts=COUNTS)
    assert table.scores() == {each.name: each.value for each in found.scores}


@pytest.mark.parametrize(
    ("operation", "cell"),
    [
        ("search.working", {"query": "house washer", "document": 1}),
        ("search.working", {"query": "washer", "document": 1, "term": "washer", "model": "tfidf"}),
        (
            "search.weight",
            {"query": "dryer", "marks": MARKS, "feedback": "marked", "term": "dryer"},
        ),
        ("search.node", {"query": "house AND NOT washer", "node": 2}),
        ("search.count", {"term": "a"}),
        ("search.count", {"term": "a", "document": 1}),
        ("spelling.score", {"typed": "hous", "word": "house"}),
        ("spelling.cell", {"typed": "hous", "row": 2, "column": 3}),
        ("relevance.working", {**JUDGED, "measure": "p_at_k", "rank": 1}),
        ("relevance.working", {**JUDGED, "level": 6}),
        ("relevance.run.working", {"topics": TOPICS, "measure": "ap"}),
        ("relevance.table.working", {"counts": COUNTS, "score": "recall", "verb": "matched"}),
    ],
)
def test_workings(same_working, listings, operation, cell):
    same_working(listings, operation, **cell)
