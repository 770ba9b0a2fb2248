import json

import pytest

from wordglass import Corpus, InputError, WordSettings
from wordglass.api import Workspace, call
from wordglass.api.door import to_json
from wordglass.api.exports import table_of
from wordglass.api.workspace import UnfinishedError

PICTURES = [
    *(
        (f"words{end}", {})
        for end in ("", ".sides", ".keywords", ".zipf", ".growth", ".dispersion")
    ),
    ("words", {"unit": "tag", "ngram": 2}),
    ("words.sides", {"general": True, "unit": "stem"}),
    *(("collocations", {"picture": picture}) for picture in ("pairs", "triples", "window")),
    ("collocations", {"tags": ["ADJ", ""], "attracted": True}),
    ("collocations.preferences", {}),
]


@pytest.mark.parametrize(("operation", "parameters"), PICTURES)
@pytest.mark.parametrize(
    "texts", [[], [""], ["?!", ""], ["the", "of the"], ["no"], ["no no no", "no"], ["", "red fish"]]
)
@pytest.mark.parametrize("stop_words", [False, True])
def test_a_degenerate_text_gives_numbers_or_a_reason(operation, parameters, texts, stop_words):
    workspace = Workspace(Corpus.from_texts(texts, words=WordSettings(stop_words=stop_words)))
    try:
        result = json.loads(to_json(call(workspace, operation, parameters)))
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert result.get("total") != 0 or result["notes"]


@pytest.mark.parametrize(
    ("area", "cell", "hits"),
    [
        ("words", {"term": "house", "quantity": "count"}, ["house"] * 2),
        ("words", {"term": "a", "quantity": "range"}, ["a"] * 3),
        ("words", {"term": "with a", "quantity": "count", "ngram": 2}, ["with a"] * 2),
        ("words", {"picture": "sides", "term": "a", "quantity": "count", "at": 1}, ["a"] * 2),
        ("words", {"picture": "keywords", "term": "a", "quantity": "second"}, ["a"] * 4),
        ("words", {"picture": "growth", "quantity": "types", "at": 2}, ["a", "two"]),
        ("words", {"picture": "dispersion", "term": "two", "quantity": "document"}, ["two"]),
        ("collocations", {"words": ["two", "bedroom"], "quantity": "count"}, ["two bedroom"] * 2),
        (
            "collocations",
            {
                "picture": "window",
                "word": "washer",
                "words": ["washer", "with"],
                "quantity": "count",
            },
            ["with washer", "with a washer"],
        ),
        (
            "collocations",
            {
                "picture": "preferences",
                "word": "a",
                "rival": "with",
                "words": ["washer"],
                "quantity": "second",
            },
            ["with washer"],
        ),
    ],
)
def test_a_count_opens_the_lines_that_it_counts(listings, area, cell, hits):
    workspace = Workspace(listings)
    assert [line.hit for line in call(workspace, f"{area}.lines", cell).lines] == hits
    assert len(list(table_of(workspace, f"{area}.lines", cell)[1])) == len(hits)
    step = call(workspace, f"{area}.working", cell).derivations[0].step
    assert step.value == len(hits)
    assert [listings.text[span.start : span.end] for span in step.spans] == hits


def test_lists_side_by_side_are_finished_however_short_the_slices(listings):
    workspace, slices = Workspace(listings), 0
    workspace.deadline = 0
    while slices < 20:
        try:
            result = call(workspace, "words.sides", {"unit": "stem"})
            break
        except UnfinishedError:
            slices += 1
    assert 0 < slices < 20
    assert result.lists[2].entries[2].term == "fireplac"


def test_words_to_follow_are_parted_by_commas_but_numbers_are_not():
    workspace = Workspace(Corpus.from_text("It cost 1,000 or 20."))
    strips = call(workspace, "words.dispersion", {"words": "cost,it, 1,000 20,"}).strips
    assert [(each.word, each.count) for each in strips] == [
        ("cost", 1),
        ("it", 1),
        ("1,000", 1),
        ("20", 1),
    ]


def test_pairs_of_many_words_do_not_overflow_32_bits():
    # 70,000 squared is past 2**31, and so are the products of these counts.
    text = " ".join(f"the w{number}" for number in range(70_000))
    [row] = call(
        Workspace(Corpus.from_texts([text])), "collocations", {"measure": "chi-square", "count": 1}
    ).rows
    assert row == ("the", "w0", 1, 0.5, pytest.approx(140_000 / 139_999))
