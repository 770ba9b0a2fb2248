import math

import pytest

from wordglass import Corpus, InputError, language_model, overfitting

TEXT = "It was a bright cold day in April\nIt was a cold day\nIt rained in May"
CORPUS = Corpus.from_text(TEXT)
TEXTBOOK = language_model(CORPUS, preset="textbook")


def test_in_full_the_factors_cancel_to_the_sentences_share_of_all():
    chain = TEXTBOOK.full_chain("It was a bright cold day in April")
    assert chain.probabilities.tolist() == [1, 2 / 3, 1, 1 / 2, 1, 1, 1, 1, 1]
    assert chain.probability == pytest.approx(1 / 3)
    count, total = chain.working(3).inputs
    assert [TEXT[span.start : span.end] for span in count.spans] == ["It was a bright"]
    assert [TEXT[span.start : span.end] for span in total.spans] == ["It was a"] * 2


def test_a_new_sentence_is_impossible_in_full_and_possible_as_bigrams():
    text = "It rained in April"
    assert TEXTBOOK.full_chain(text).probabilities.tolist() == [1, 1 / 3, 1, 0, 0]
    assert TEXTBOOK.chain(text).probability == pytest.approx(1 / 6)
    assert TEXTBOOK.chain(text, 3).probability == 0


def test_the_full_form_counts_the_documents_alone_whatever_is_mixed_in():
    assert language_model(CORPUS).full_chain("It rained in May").probability == pytest.approx(1 / 3)
    with pytest.raises(InputError, match="keeps no whole sentences"):
        language_model().full_chain("It rained")


def test_a_words_rank_is_its_place_among_the_suggestions():
    model, typed = language_model(CORPUS, learn_from="documents"), ["It", "was", "day", "in", "May"]
    for at, guess in enumerate(model.guesses(" ".join(typed))):
        ranked = [each.word for each in model.suggest(" ".join(typed[:at]), 100)]
        assert ranked[guess.rank - 1] == guess.factor.word
        assert [each.word for each in guess.likelier] == ranked[: guess.rank - 1][:3]


def test_an_unknown_or_impossible_word_has_no_rank():
    assert [guess.rank for guess in TEXTBOOK.guesses("It zebra")] == [1, None, None]
    assert language_model(CORPUS, learn_from="documents").guesses("It zebra").guess(1).rank is None


def test_two_sentences_differ_where_their_factors_do():
    comparison = TEXTBOOK.compare("It rained in May", "It was a cold day in May")
    assert [row[:3] for row in comparison.rows()][:3] == [
        ("It", "It", "neither"),
        ("rained", "was a cold day", "neither"),
        ("in", "in", "first"),
    ]
    assert (comparison.whole.prefers, comparison.whole.bits) == (0, pytest.approx(1))


def test_a_possible_sentence_beats_an_impossible_one_by_no_finite_margin():
    whole = TEXTBOOK.compare("It zebra", "It rained in May").whole
    assert (whole.prefers, whole.bits) == (1, None)
    assert TEXTBOOK.compare("It zebra", "It yak").whole.prefers is None


def test_the_built_in_model_prefers_the_writer_of_books():
    comparison = language_model().compare("the writer of books", "the rider of books")
    assert [each.prefers for each in comparison.stretches[:2]] == [None, 0]


def test_the_same_seed_writes_the_same_text_and_another_seed_another():
    first, again, other = (TEXTBOOK.generate(words=50, seed=seed).text for seed in (1, 1, 2))
    assert first == again != other


def test_generated_text_reads_back_as_the_words_that_were_drawn():
    model = language_model(
        Corpus.from_text('She said, "Pay Dr. Lee $5 (or more)".\nShe left.'), preset="textbook"
    )
    made = model.generate("She ", 60)
    assert made.text == ("She" + "".join(d.gap + d.word for d in made.draws if not d.end)).rstrip()
    assert Corpus.from_text(made.text).tokens.types()[1:] == [
        d.word for d in made.draws if not d.end
    ]


@pytest.mark.parametrize(("temperature", "chance"), [(1, 2 / 3), (0.5, 4 / 5), (2, 2 - 2**0.5)])
def test_words_are_drawn_as_often_as_the_temperature_says(temperature, chance):
    draws = [
        TEXTBOOK.generate("It", 1, seed=s, temperature=temperature).draws[0] for s in range(400)
    ]
    assert [d.word for d in draws] == ["was" if d.number >= 1 - chance else "rained" for d in draws]
    assert [d.word for d in draws].count("was") / 400 == pytest.approx(chance, abs=0.07)
    assert next(d.chance for d in draws if d.word == "was") == pytest.approx(chance)


def test_each_random_number_falls_in_the_stretch_of_its_word():
    made = language_model(CORPUS).generate(words=15, temperature=1.5)
    for at, draw in enumerate(made.draws):
        [drawn] = [each for each in made.candidates(at) if each.drawn]
        assert drawn.word == draw.word
        assert drawn.start <= draw.number < drawn.start + drawn.chance


def test_without_smoothing_generation_stops_at_an_unseen_context_and_says_why():
    made = TEXTBOOK.generate("zebra")
    assert made.draws == []
    assert made.notes[0].startswith("“zebra” is not in the documents")


@pytest.mark.parametrize("smoothing", ["kneser-ney", "maximum-likelihood", "add-k", "witten-bell"])
@pytest.mark.parametrize("order", [1, 2, 5])
def test_a_point_of_the_plot_is_a_model_that_never_saw_every_tenth_sentence(smoothing, order):
    lines = [f"the w{n % 3} saw a w{n % 7} in w{n}" for n in range(25)]
    rest = [line for n, line in enumerate(lines, 1) if n % 10]
    model = language_model(Corpus.from_texts(rest), order, smoothing, learn_from="documents")
    expected = [model.perplexity("\n\n".join(lines[first::10])) for first in (9, 8)]
    assert overfitting(Corpus.from_texts(lines)).perplexities(smoothing, order) == pytest.approx(
        expected
    )


def test_an_infinite_point_shows_the_ngrams_that_were_never_learned():
    plot = overfitting(CORPUS)
    assert plot.perplexities("maximum-likelihood", 2)[0] == math.inf
    [unseen] = plot.working("maximum-likelihood", 2).inputs
    found = [TEXT[span.start : span.end] for span in unseen.spans]
    assert found == ["It rained", "rained in", "in May", "May"]


def test_one_sentence_cannot_be_split():
    with pytest.raises(InputError, match="two sentences"):
        overfitting(Corpus.from_text("Alone"))
