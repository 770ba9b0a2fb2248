import json

import pytest

from wordglass import Corpus, InputError, parts
from wordglass.api import Workspace, call, to_json
from wordglass.api.tags import taggers
from wordglass.parts import MissingPartError
from wordglass.tagging.fusions import fusion_model_of
from wordglass.tagging.models import MODELS, tagger_of
from wordglass.working import Span

TEN_TOKENS = "The old dog can see a cat from here. "


def workspace_of(*texts):
    return Workspace(Corpus.from_texts(texts))


def test_a_page_has_tokens_as_typed_and_their_tagged_parts():
    page = json.loads(to_json(call(workspace_of("Hi.", "I don’t glorp."), "tags", {"start": 1})))
    [sentence] = page["sentences"]
    assert (sentence["sentence"], sentence["document"]) == (1, "2")
    assert [token["space_after"] for token in sentence["tokens"]] == [True, True, False, True]
    assert sentence["tokens"][1]["text"] == "don’t"
    assert sentence["tokens"][1]["parts"] == [
        {"word": 1, "form": "do", "tag": "AUX", "known": True},
        {"word": 2, "form": "n’t", "tag": "PART", "known": True},
    ]
    assert sentence["tokens"][2]["parts"][0]["known"] is False


@pytest.mark.parametrize(
    ("asked", "previous", "start", "following"),
    [
        ({}, None, 0, 40),
        ({"start": 40}, 0, 40, 80),
        ({"start": 45}, 40, 45, 85),
        ({"start": 80}, 40, 80, None),
        ({"start": 500}, 40, 80, None),
        ({"start": 6, "count": 3}, 3, 6, 9),
        ({"start": 6, "most_tokens": 4}, 5, 6, 7),
    ],
)
def test_a_page_is_cut_by_sentences_and_by_tokens(asked, previous, start, following):
    page = call(workspace_of(TEN_TOKENS * 100), "tags", asked)
    assert (page.previous, page.start, page.next, page.total) == (previous, start, following, 100)
    assert [each.sentence for each in page.sentences] == list(range(start, following or 100))


@pytest.mark.parametrize(
    ("source", "offset", "sentence"),
    [("1", 0, 0), ("1", 10, 0), ("1", 11, 1), ("1", 999, 1), ("2", 0, 2), ("2", 6, 3), ("3", 0, 3)],
)
def test_the_caret_finds_its_page_in_utf16_units(source, offset, sentence):
    workspace = workspace_of("😀😀😀 Hi. Go on.", "  No. Yes.", "")
    page = call(workspace, "tags", {"count": 2, "caret": {"source": source, "offset": offset}})
    assert (page.at_caret, page.start) == (sentence, sentence // 2 * 2)


def test_the_working_points_at_its_word_and_can_be_asked_for_again():
    workspace = workspace_of("Hi.", "😀 I don’t.")
    working = call(workspace, "tags.working", {"sentence": 1, "word": 3})
    assert working.title == "Why “n’t” is PART in sentence 2"
    assert working.word == "don't"
    assert working.derivations[0].step.spans == (Span("2", 7, 10),)
    assert to_json(call(workspace, working.operation, working.parameters)) == to_json(working)


@pytest.mark.parametrize("model", MODELS)
def test_no_text_of_the_user_stands_in_tex(model):
    workspace = workspace_of("The zzyzx \\ house")
    for word, form in (1, "zzyzx"), (3, "house"):
        cell = {"sentence": 0, "word": word, "model": model}
        [derivation] = call(workspace, "tags.working", cell).derivations
        steps = list(derivation.step.walk())
        assert any(form in step.name for step in steps)
        tex = [field for step in steps for field in (step.symbol, step.formula, step.filled)]
        tex += [column for step in steps if step.breakdown for column in step.breakdown.columns]
        assert form[-2:] not in " ".join(tex)


def test_counts_cover_the_whole_corpus_commonest_first():
    counted = call(workspace_of("The dog saw a cat. " * 60, "I can't"), "tags.counts", {})
    assert (counted.words, counted.sentences) == (363, 61)
    assert [(each.tag, each.count) for each in counted.counts] == [
        *[("DET", 120), ("NOUN", 120), ("PUNCT", 60), ("VERB", 60)],
        *[("AUX", 1), ("PART", 1), ("PRON", 1)],
    ]


@pytest.mark.parametrize(
    ("text", "operation", "asked", "message"),
    [
        (" ", "tags", {}, "no words"),
        ("Hi", "tags", {"start": -1}, "negative"),
        ("Hi", "tags", {"count": 0}, "fewer than one"),
        ("Hi", "tags", {"model": "oracle"}, "choose from linear, hmm"),
        ("Hi", "tags", {"caret": {"source": "9", "offset": 0}}, "no text with the id"),
        ("Hi", "tags.working", {"sentence": 1, "word": 0}, "no sentence 2: the last is 1"),
        ("Hi", "tags.working", {"sentence": 0, "word": 1}, "no word 2 in sentence 1"),
        ("Hi", "tags.working", {"sentence": 0, "word": -1}, "no word 0"),
    ],
)
def test_a_request_that_has_no_answer_says_why(text, operation, asked, message):
    with pytest.raises(InputError, match=message):
        call(workspace_of(text), operation, asked)


@pytest.mark.parametrize(
    ("lang", "text", "asked", "part"),
    [
        ("en", "Hi", {}, "linear-en"),
        ("de", "Ja", {"model": "hmm"}, "hmm-de"),
        ("fr", "Des chats", {}, "fusions-fr"),
    ],
)
def test_a_model_is_a_part_that_a_browser_fetches_first(monkeypatch, lang, text, asked, part):
    tagger_of.cache_clear()
    fusion_model_of.cache_clear()
    taggers._variant.cache_clear()
    monkeypatch.setattr(parts, "absent", {part})
    with pytest.raises(MissingPartError, match=part):
        call(Workspace(Corpus.from_text(text, lang=lang)), "tags", asked)
