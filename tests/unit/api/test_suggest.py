import json

import pytest

from wordglass import Corpus, InputError
from wordglass.api import Workspace, call, to_json
from wordglass.ngrams.smoothing import SMOOTHINGS

SLOGANS = "War is peace\nFreedom is slavery\nIgnorance is strength"
TEXTBOOK = {"order": 2, "smoothing": "maximum-likelihood", "learn_from": "documents"}


def ask(operation, text=SLOGANS, **parameters):
    return json.loads(to_json(call(Workspace(Corpus.from_text(text)), operation, parameters)))


def test_a_suggestion_comes_with_its_edit():
    assert ask("suggest", after="is", count=1, **TEXTBOOK) == {
        "suggestions": [
            {
                "word": "peace",
                "probability": 1 / 3,
                "end": False,
                "keep": 2,
                "insert": " peace ",
                "from_documents": 1,
                "origin": "documents",
            }
        ],
        "best": 0,
        "context": ["is"],
        "used": 1,
        "completing": "",
        "notes": [],
        "quantity": "probability",
    }


def test_what_to_keep_is_counted_in_utf16_units():
    [peace] = ask("suggest", after="😀 is pe", complete=True, count=1)["suggestions"]
    assert (peace["keep"], peace["insert"]) == (6, "peace ")


def test_tab_never_accepts_the_end_of_the_sentence():
    result = ask("suggest", after="War is peace ", learn_from="documents")
    first = result["suggestions"][0]
    assert (first["end"], first["keep"], first["insert"], result["best"]) == (True, 13, "", 1)
    assert ask("suggest", after="War is peace ", **TEXTBOOK)["best"] is None


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("after", ["", "War is", "Freedom is s", "War is peace", "It is over. Fr"])
def test_each_working_equals_its_suggestion(after, smoothing):
    prompt = {"after": after, "complete": True, "smoothing": smoothing}
    suggestions = ask("suggest", **prompt)["suggestions"]
    workings = [ask("suggest.working", word=s["word"], end=s["end"], **prompt) for s in suggestions]
    values = [working["derivations"][0]["step"]["value"] for working in workings]
    assert values == [each["probability"] for each in suggestions] != []


def test_a_working_points_at_the_text_in_utf16_units_and_can_be_run_again():
    working = ask("suggest.working", "😀 is peace", after="is", word="peace", **TEXTBOOK)
    count = working["derivations"][0]["step"]["inputs"][0]
    assert working["title"] == "Probability of “peace” after “is”"
    assert count["spans"] == [{"source": "1", "start": 3, "end": 11}]
    assert ask(working["operation"], "😀 is peace", **working["parameters"]) == working


def test_perplexity_comes_with_a_page_of_its_factors():
    result = ask("perplexity", of="War is strength", start=2, count=1, **TEXTBOOK)
    [factor] = result["factors"]
    assert (result["perplexity"], result["total"]) == (pytest.approx(9 ** (1 / 4)), 4)
    assert (factor["word"], factor["probability"]) == ("strength", 1 / 3)


def test_an_infinite_perplexity_is_null_with_the_reason():
    result = ask("perplexity", of="War is war", **TEXTBOOK)
    assert result["perplexity"] is result["log2_probability"] is None
    assert result["notes"][0].startswith("“is war” never occurs")


def test_empty_documents_are_an_error_that_says_so():
    with pytest.raises(InputError, match="no words to learn from"):
        ask("suggest", "", after="is", **TEXTBOOK)
