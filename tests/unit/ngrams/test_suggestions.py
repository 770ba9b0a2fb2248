from functools import partial

import pytest

import wordglass
from wordglass import Corpus, WordSettings

language_model = partial(wordglass.language_model, learn_from="documents")

SLOGANS = "War is peace\nFreedom is slavery\nIgnorance is strength"


def model_of(text, lang="en", **options):
    return language_model(Corpus.from_text(text, lang=lang), **options)


def words(suggestions):
    return [each.word for each in suggestions]


def accept(model, after, word):
    [chosen] = [each for each in model.suggest(after, 100, complete=True) if each.word == word]
    return after[: chosen.keep] + chosen.insert


def test_the_likeliest_comes_first_and_ties_are_alphabetical():
    model = model_of(SLOGANS)
    ranked = ["strength", "is", "(end of sentence)", "peace", "slavery"]
    for count in range(1, 6):
        assert words(model.suggest("Ignorance is", count)) == ranked[:count]


def test_neither_the_start_marker_nor_the_unknown_word_is_suggested():
    suggested = [each.word.lower() for each in model_of(SLOGANS).suggest("peace", 100)]
    assert sorted(suggested) == sorted({*SLOGANS.lower().split(), "(end of sentence)"})


def test_suggestions_show_as_a_table():
    table = repr(model_of(SLOGANS, order=2, smoothing="maximum-likelihood").suggest("is", 1))
    assert table.split() == ["word", "probability", "from", "peace", "0.333", "documents"]


@pytest.mark.parametrize(
    ("after", "used", "note"),
    [
        (
            "peace is",
            1,
            "“peace is” never occurs in the documents, so the model goes by what follows “is”",
        ),
        ("zebra is", 1, "“zebra” is not in the documents"),
        ("is", 1, "No sentence of the documents starts with “is”"),
        (
            "is zebra",
            0,
            "“zebra” is not in the documents, so these are the words that are likeliest",
        ),
    ],
)
def test_an_unseen_context_gives_real_suggestions_and_a_note(after, used, note):
    suggestions = model_of(SLOGANS).suggest(after, 3)
    assert (len(suggestions), suggestions.used) == (3, used)
    assert suggestions.notes[0].startswith(note)


def test_without_smoothing_nothing_follows_an_unseen_context():
    suggestions = model_of(SLOGANS, smoothing="maximum-likelihood").suggest("peace is")
    assert words(suggestions) == []
    assert "“peace is” never occurs" in suggestions.notes[0]


@pytest.mark.parametrize(
    ("after", "context"),
    [
        ("", ["(start of sentence)"]),
        ("War is peace.", ["(start of sentence)"]),
        ("He said “Go.” ", ["(start of sentence)"]),
        ("War is peace\n", ["(start of sentence)"]),
        ("It is over. War", ["(start of sentence)", "War"]),
        ("We met Dr.", ["met", "Dr."]),
        ("War is peace,", ["peace", ","]),
    ],
)
def test_the_context_stays_within_its_sentence(after, context):
    assert model_of(SLOGANS).suggest(after).context == context


def test_words_have_the_casing_that_they_have_inside_sentences():
    model = model_of("Dogs love NATO. Dogs love dogs. “The iPhone rang.” London calls. I ran.")
    inside, first = words(model.suggest("love", 100)), words(model.suggest("", 100))
    assert {"dogs", "NATO", "the", "iPhone", "London", "I", "rang"} <= set(inside)
    assert {"Dogs", "NATO", "The", "iPhone", "London", "I", "Rang"} <= set(first)


def test_without_lower_casing_a_word_is_offered_only_as_it_was_counted():
    corpus = Corpus.from_texts(["The end of the day"], words=WordSettings(lowercase=False))
    assert {"The", "the", "end"} <= set(words(language_model(corpus).suggest("")))


def test_a_half_typed_word_is_completed_in_its_context():
    model = model_of(SLOGANS)
    suggestions = model.suggest("Ignorance is s", complete=True)
    assert (words(suggestions), suggestions.completing) == (["strength", "slavery"], "s")
    assert suggestions[0].probability == model.probability("strength", "Ignorance is")


@pytest.mark.parametrize(
    ("after", "complete"), [("War is", True), ("War ix", True), ("War i", False)]
)
def test_a_word_that_is_not_completed_is_context(after, complete):
    suggestions = model_of(SLOGANS).suggest(after, complete=complete)
    assert (suggestions.context, suggestions.completing) == (after.split(), "")


def test_completions_that_cannot_occur_give_way_to_next_words():
    model = model_of("we saw a cat\nan owl", smoothing="maximum-likelihood")
    assert words(model.suggest("we saw a", complete=True)) == ["cat"]


@pytest.mark.parametrize(
    ("after", "word", "expected"),
    [
        ("we", "saw", "we saw "),
        ("we ", "saw", "we saw "),
        ("we saw ", ",", "we saw, "),
        ("we saw lon", "London", "we saw London "),
        ("we Sa", "Saw", "we Saw "),
        ("we don’", "don't", "we don't "),
        ("we saw.", "We", "we saw. We "),
        ("we saw. ", ".", "we saw. . "),
        ("we saw\n\n", ",", "we saw\n\n, "),
    ],
)
def test_accepting_a_suggestion_edits_the_text(after, word, expected):
    assert accept(model_of("Oh, we saw London. Then we don't."), after, word) == expected


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", 'She said, "Pay Dr. Lee $5 (or 10%) today".'),
        ("en", "She called 'Stop' at two boys' “old” dog!"),
        ("fr", "Alors, dit-il, c'est l'Irlande qu'on aime\xa0: «\xa0oui\xa0»\xa0!"),
        ("de", "Er sagte „ja“ und »nein«, dann nichts."),
    ],
)
def test_accepting_word_after_word_types_the_sentence_out(lang, text):
    model, typed = model_of(text, lang, smoothing="maximum-likelihood"), ""
    while len(typed) <= len(text):
        chosen = model.suggest(typed, complete=True)[0]
        assert chosen.insert
        typed = typed[: chosen.keep] + chosen.insert
    assert typed == f"{text} "


def test_an_elision_is_a_finished_word():
    model = model_of("Oui, c'est-à-dire que c'est vrai.", "fr")
    assert accept(model, "que c’", "est") == "que c’est "
