import json

import pytest

from wordglass import parts
from wordglass.api import door, handle
from wordglass.corpus import forms

LISTINGS = "a two bedroom flat\na two bedroom house\na three bedroom house"


def ask(operation, parameters=None, *, workspace="test", settings=None, **document):
    request = {"workspace": workspace, "revision": 1, "operation": operation}
    if document:
        request["update"] = {"settings": settings or {}, "documents": [{"id": "1", **document}]}
    return json.loads(handle(json.dumps({**request, "parameters": parameters or {}})))


def terms(response):
    return sorted(row["term"] for row in response["result"]["rows"])


def test_offsets_count_utf16_units_in_both_directions():
    ask("outline", text="😀😀 cat\ndog")
    edited = ask(
        "outline", {"source": "1", "word": "Cow"}, splice={"start": 5, "end": 8, "text": "cow"}
    )
    assert edited["result"]["marks"] == [{"source": "1", "start": 5, "end": 8}]
    assert [start["offset"] for start in edited["result"]["starts"]] == [0, 9]
    working = ask("tfidf.working", {"term": "cow", "document": 0, "quantity": "count"})["result"]
    assert working["derivations"][0]["step"]["spans"] == [{"source": "1", "start": 5, "end": 8}]


def test_workspaces_keep_their_own_text_until_closed():
    ask("outline", workspace="a", text="one")
    ask("outline", workspace="b", text="two")
    ask("close", workspace="b")
    assert terms(ask("tfidf.matrix", workspace="a")) == ["one"]
    assert "no words" in ask("tfidf.matrix", workspace="b")["error"]


def test_a_working_can_be_asked_for_again_under_another_variant():
    working = ask("tfidf.working", {"term": "two", "document": 0}, text=LISTINGS)["result"]
    assert ask(working["operation"], working["parameters"])["result"] == working
    varied = ask(working["operation"], {**working["parameters"], "weighting": {"tf": "raw"}})
    assert varied["result"]["derivations"][0]["step"]["shown"] == "0.4055"


def test_the_matrix_comes_a_window_at_a_time():
    window = {"order": "alphabet", "quantity": "count", "row": 3, "rows": 2, "column": 1}
    matrix = ask("tfidf.matrix", window, text=LISTINGS)["result"]
    assert (matrix["terms"], matrix["documents"]) == (6, 3)
    assert matrix["rows"] == [
        {"term": "house", "values": [[1, 1]]},
        {"term": "three", "values": [[None, 1]]},
    ]


def test_a_comparison_lists_the_terms_of_both_token_rules():
    compared = {"compare": {"token_rule": "sklearn"}}
    assert terms(ask("tfidf.matrix", compared, text="I don't\nyes")) == ["don", "don't", "i", "yes"]
    working = ask("tfidf.working", {**compared, "term": "i", "document": 0})["result"]
    assert working["derivations"][1]["step"]["name"] == "Not a term"


@pytest.mark.parametrize(
    ("chosen", "pictured"), [("", [0, 1, 2]), ("3, 1", [2, 0]), ("2 – 9", [1, 2]), ("2-", [1, 2])]
)
def test_documents_are_chosen_by_number(chosen, pictured):
    picture = ask("similarity.picture", {"chosen": chosen}, text=LISTINGS)["result"]
    assert [label["document"] for label in picture["labels"]] == pictured


def test_pictures_stop_at_500_documents_and_nearest_does_not():
    text = "\n".join(f"line {number % 600}" for number in range(601))
    assert "up to 500" in ask("similarity.picture", {"chosen": "1-501"}, text=text)["error"]
    nearest = ask("similarity.nearest", {"count": 1})["result"]["neighbours"]
    assert [(near["label"]["name"], near["value"]) for near in nearest] == [("601", 1)]


@pytest.mark.parametrize(
    ("operation", "parameters", "cause"),
    [
        ("tf-idf", {}, "no operation called “tf-idf”"),
        ("tfidf", {"ngram": "2"}, "ngram"),
        ("tfidf", {"colour": 1}, "colour"),
        ("tfidf", {"weighting": {"tf": "root"}}, "choose from relative"),
        ("tfidf.working", {"term": "two", "document": 3}, "no document 4"),
        ("similarity.working", {"a": -1, "b": 0}, "no document 0"),
        ("similarity.picture", {"chosen": "x"}, "“x” is not a document number"),
    ],
)
def test_a_bad_request_names_its_fault(operation, parameters, cause):
    assert cause in ask(operation, parameters, text=LISTINGS)["error"]


def test_a_missing_part_is_asked_for_and_slow_work_comes_in_slices(monkeypatch):
    forms._stemmer.cache_clear()
    monkeypatch.setattr(parts, "absent", {"stems"})
    assert ask("tfidf.matrix", settings={"form": "stem"}, text="tables") == {"needs": "stems"}
    parts.absent.clear()
    with monkeypatch.context() as hurried:
        hurried.setattr(door, "SECONDS_A_SLICE", -1)
        assert ask("tfidf.matrix")["progress"]["label"] == "Finding stems"
    assert terms(ask("tfidf.matrix")) == ["tabl"]


@pytest.mark.parametrize(
    ("operation", "parameters", "labels"),
    [
        ("suggest", {"after": "the ", "learn_from": "documents"}, {"Counting n-grams"}),
        ("overfitting", {}, {"Counting n-grams", "Scoring"}),
    ],
)
def test_a_language_model_is_the_same_in_slices(monkeypatch, operation, parameters, labels):
    text = "The cat sat. The dog sat. The cat ran."
    at_once = ask(operation, parameters, text=text)
    monkeypatch.setattr(door, "SECONDS_A_SLICE", -1)
    response, seen = ask(operation, parameters, text=text), set()
    while "progress" in response:
        seen.add(response["progress"]["label"])
        response = ask(operation, parameters)
    assert seen == labels
    assert response == at_once
