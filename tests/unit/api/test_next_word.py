"""Every number of the Next word view's pictures has a working with the same value."""

import json

import pytest

from wordglass import Corpus, InputError
from wordglass.api import Workspace, call, to_json
from wordglass.ngrams.smoothing import SMOOTHINGS

WORKSPACE = Workspace(Corpus.from_text("War is peace\nFreedom is slavery\nIgnorance is strength"))
recipes = pytest.mark.parametrize(
    "recipe",
    [{"smoothing": s, "learn_from": source} for s in SMOOTHINGS for source in ("mix", "documents")],
    ids=str,
)


def ask(operation, **parameters):
    return json.loads(to_json(call(WORKSPACE, operation, parameters)))


def assert_explains(shown, operation, **cell):
    """What is infinite is shown as none, and explained by a probability of 0."""
    value = ask(f"{operation}.working", **cell)["derivations"][0]["step"]["value"]
    assert value == pytest.approx(shown or 0, rel=1e-12, abs=0)


@recipes
@pytest.mark.parametrize("text", ["War is strength", "War is zorp"])
def test_the_chain_in_each_form(recipe, text):
    forms = ask("chain", of=text, order=4, **recipe)["forms"]
    assert [form["label"] for form in forms] == ["Full", "4-gram", "Trigram", "Bigram"]
    for form in forms:
        cell = {"of": text, "order": 4, "form": form["order"], **recipe}
        assert_explains(form["probability"], "chain", quantity="product", **cell)
        assert_explains(form["log2_probability"], "chain", quantity="log", **cell)
        assert_explains(form["perplexity"], "chain", quantity="perplexity", **cell)
        for at, factor in enumerate(form["factors"]):
            assert_explains(factor["probability"], "chain", quantity="factor", at=at, **cell)
            assert_explains(factor["surprise"], "chain", quantity="surprise", at=at, **cell)


@recipes
def test_the_guessing_table(recipe):
    asked = {"of": "War is strength", **recipe}
    for at, guess in enumerate(ask("guesses", **asked)["guesses"]):
        assert_explains(guess["rank"], "chain", quantity="rank", at=at, **asked)
        for other in guess["likelier"]:
            cell = {
                "quantity": "instead",
                "at": at,
                "word": None if other["end"] else other["word"],
            }
            assert_explains(other["probability"], "chain", **cell, **asked)


@recipes
@pytest.mark.parametrize("second", ["War is is strength", "Freedom is peace", "peace"])
def test_two_sentences(recipe, second):
    asked = {"first": "War is peace", "second": second, **recipe}
    result = ask("compare", **asked)
    for at, stretch in [(None, result["whole"]), *enumerate(result["stretches"])]:
        assert_explains(stretch["bits"], "compare", stretch=at, **asked)


@recipes
def test_a_draw(recipe):
    asked = {"words": 5, "draw": 3, "temperature": 0.7, **recipe}
    candidates = ask("generate", **asked)["candidates"]
    assert candidates
    for each in candidates:
        word = None if each["end"] else each["word"]
        assert_explains(each["chance"], "generate", word=word, **asked)


def test_the_plot():
    curves = ask("overfitting")["curves"]
    assert [curve["smoothing"] for curve in curves] == list(SMOOTHINGS)[:5]
    for curve in curves:
        for held, key in [(True, "held_back"), (False, "learned")]:
            for order, value in enumerate(curve[key], 1):
                cell = {"curve": curve["smoothing"], "order": order, "held": held}
                assert_explains(value, "overfitting", **cell)


def test_a_long_text_comes_a_page_at_a_time_and_its_product_underflows_harmlessly():
    result = ask("chain", of="war " * 2000, start=1990, count=30)
    form = result["forms"][result["own"]]
    assert (len(form["factors"]), form["probability"]) == (11, 0)
    assert form["log2_probability"] < -1074
    assert_explains(form["perplexity"], "chain", of="war " * 2000, quantity="perplexity")


@pytest.mark.parametrize(
    ("operation", "cell", "cause"),
    [
        ("chain", {"of": "War", "quantity": "rank", "at": 2}, "no word 3"),
        ("compare", {"first": "a", "second": "b", "stretch": 2}, "no row 3"),
        ("generate", {"word": "zorp"}, "never drawn"),
        ("overfitting", {"curve": "stupid-backoff", "order": 1}, "no smoothing with a perplexity"),
    ],
)
def test_a_cell_that_is_not_there_says_so(operation, cell, cause):
    with pytest.raises(InputError, match=cause):
        ask(f"{operation}.working", **cell)
