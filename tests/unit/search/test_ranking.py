import math
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus, InputError, search_engine, similarity
from wordglass.search.models import MODELS
from wordglass.search.passages import REACH

PETS = [
    "cats purr and cats have whiskers",
    "a kitten will purr, and has whiskers",
    "dogs bark at cats in the long long night of the town",
    "dogs bark",
    "",
]


@pytest.fixture
def pets():
    return search_engine(Corpus.from_texts(PETS))


def test_bm25_by_hand(listings):
    ranking = search_engine(listings).search("washer hookup")
    tf = 1 / (1 + 1.5 * (0.25 + 0.75 * 8 / (23 / 3)))
    washer, hookup = tf * math.log(1 + 1.5 / 2.5), tf * math.log(1 + 2.5 / 1.5)
    assert ranking.documents.tolist() == [1, 0]
    assert ranking.scores == pytest.approx([washer + hookup, washer])
    assert ranking.addends(1) == pytest.approx({"hookup": hookup, "washer": washer})


@pytest.mark.parametrize(
    ("model", "weighting"), [("counts", {}), ("tfidf", {"weighting": "textbook"})]
)
def test_a_document_as_the_query_gives_the_cosines_of_the_similarity_view(
    listings, model, weighting
):
    ranking = search_engine(listings).search(listings.document_text(1), model, keep_stop_words=True)
    assert ranking.all_scores == pytest.approx(similarity(listings, **weighting).matrix()[1])


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("feedback", ["none", "top", "marked"])
@pytest.mark.parametrize("query", ["cats cats bark unicorn", "ca* OR NOT dogs", "unicorn"])
def test_every_working_gives_the_number_that_is_shown(pets, model, feedback, query):
    ranking = pets.search(query, model, feedback=feedback, relevant=[0], irrelevant=[2])
    for document, score in enumerate(ranking.all_scores):
        addends = ranking.addends(document)
        assert ranking.working(document).value == pytest.approx(score)
        assert sum(addends.values()) == pytest.approx(score)
        for term, adds in addends.items():
            assert ranking.working(document, term).value == pytest.approx(adds)
    for term, weight in ranking.query.terms.items():
        assert ranking.query.working(term).value == pytest.approx(weight)


def test_ties_keep_the_order_of_the_documents_on_every_page():
    ranking = search_engine(Corpus.from_texts(["x y", "x x", "x y", "z", "x y"])).search("x")
    assert [ranking.top(count).tolist() for count in (1, 2, 3, 9)] == [
        [1],
        [1, 0],
        [1, 0, 2],
        [1, 0, 2, 4],
    ]
    assert [ranking.rank_of(document) for document in range(5)] == [2, 1, 3, None, 4]


def test_a_term_that_weighs_nothing_still_finds_its_documents_and_says_so(listings):
    ranking = search_engine(listings).search("bedroom", "tfidf")
    assert ranking.scores.tolist() == [0, 0, 0]
    assert "idf of 0" in ranking.notes[0]


def test_feedback_finds_a_document_without_the_query_s_word(pets):
    assert 1 not in pets.search("cat").documents
    for asked in ({"feedback": "top"}, {"relevant": [0]}):
        ranking = pets.search("cat", **asked)
        assert 1 in ranking.documents
        assert "and" not in ranking.query.terms
    assert 1 not in pets.search("cat", feedback="top", removed=["purr", "whisker"]).documents


def test_rocchio_by_hand():
    engine = search_engine(Corpus.from_texts(["x y y y", "x z"]))
    ranking = engine.search("x", "counts", feedback="marked", relevant=[0], irrelevant=[1])
    assert ranking.query.terms == pytest.approx({"x": 1 + 2 / 4 - 0.5 / 2, "y": 2 * 3 / 4})


def test_feedback_leaves_a_boolean_query_its_hits(pets):
    assert pets.search("cats AND purr", feedback="top").documents.tolist() == [0]


@pytest.mark.parametrize("model", MODELS)
def test_more_like_this_ranks_the_others(pets, model):
    ranking = pets.more_like(0, model)
    assert ranking.documents.tolist() == [1, 2]
    assert ranking.working(1).value == pytest.approx(ranking.scores[0])
    assert len(pets.more_like(4, model)) == 0


def test_a_passage_is_where_the_terms_come_together():
    filler = "lorem ipsum " * 40
    text = f"cat cat cat {filler} 😀 Cats chase\nthe dogs. {filler}"
    passage = search_engine(Corpus.from_texts([text])).search("cat dog").passage(0)
    assert "ipsum 😀 [Cats] chase the [dogs]. lorem" in str(passage)
    assert passage.runs[0].startswith("… ")
    assert passage.runs[-1].endswith(" …")


def test_a_passage_marks_only_what_a_boolean_query_matched():
    engine = search_engine(Corpus.from_texts(["“Art is state of the art, said the cat.”"]))
    passage = engine.search('"state of the art" OR NOT cat').passage(0)
    assert str(passage) == "“Art is [state] [of] [the] [art], said the cat.”"


def test_a_passage_knows_its_page():
    engine = search_engine(Corpus.from_texts(["one\ftwo\fthree"]))
    assert engine.search("three").passage(0).page == "3"


@pytest.mark.parametrize(
    ("query", "document", "reason"),
    [
        ("cats", 0, "Document 1 is the first hit."),
        ("cats", 3, "Document 4 has none of the query’s terms."),
        ("cats", 4, "Document 5 has no words to search."),
        ("cats", 2, "It has “cat” less often than the first hit."),
        ("cats purr", 1, "It lacks “cat”, which the first hit has."),
        ("bark", 2, "it has 12 words, and the first hit 2."),
        ("the kitten", 2, "It has “the”, but stop words are left out"),
        ("kitty", 1, "It has “kitten”, which these settings do not count as “kitty”."),
        ("dogs AND NOT cats", 2, "does not pass the query: it has “cats”."),
        ("(dogs OR kitten) AND purr", 0, "it lacks “dogs”, and it lacks “kitten”."),
    ],
)
def test_why_not_names_the_cause(pets, query, document, reason):
    assert reason in " ".join(pets.search(query).why(document).sentences)


@pytest.mark.parametrize(
    "asked", [{"k1": -1}, {"b": 2}, {"k1": math.nan}, {"model": "x"}, {"feedback": "x"}]
)
def test_a_bad_setting_is_refused(pets, asked):
    with pytest.raises(InputError):
        pets.search("cats", **asked)


@given(st.dictionaries(st.integers(0, 149), st.sampled_from("xyz"), min_size=1))
def test_no_window_has_more_weight_of_different_terms_than_the_passage(matches):
    words = [matches.get(place, "o") for place in range(150)]
    ranking = search_engine(Corpus.from_texts([" ".join(words)])).search("x y z")
    addends = ranking.addends(0)

    def weight(window):
        return sum(adds for term, adds in addends.items() if term in window)

    best = max(weight(words[start : start + REACH]) for start in range(150))
    assert weight(ranking.passage(0).runs[1::2]) >= best - 1e-5


@pytest.mark.parametrize("counts", [(1, 2, 4), (1, 2, 5)])
def test_scores_that_are_equal_on_paper_keep_the_order_of_the_documents(counts):
    texts = ["x " * x + "y " * y + "z " * z for x, y, z in permutations(counts)]
    ranking = search_engine(Corpus.from_texts([*texts, "other"])).search("x y z")
    assert ranking.documents.tolist() == [0, 1, 2, 3, 4, 5]
    assert ranking.top(2).tolist() == [0, 1]
    assert [ranking.rank_of(document) for document in range(6)] == [1, 2, 3, 4, 5, 6]
    assert all("ties with" in ranking.why(document).sentences[1] for document in range(1, 6))


def test_a_hit_in_a_text_with_pages_has_its_page():
    ranking = search_engine(Corpus.from_texts(["milk\fmore tea", "tea"])).search("tea")
    assert ranking.header()[-1] == "page"
    assert {row[1]: row[-1] for row in ranking.rows()} == {"1": "2", "2": ""}
