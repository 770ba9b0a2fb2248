"""NLTK is given one start and one end marker a sentence, which is how Wordglass pads."""

import random
from functools import partial

import pytest
from nltk.lm import MLE, KneserNeyInterpolated, Lidstone, StupidBackoff, WittenBellInterpolated
from nltk.util import everygrams

import wordglass
from wordglass import Corpus

language_model = partial(wordglass.language_model, learn_from="documents")

WORDS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]


def sentences_from(seed, count):
    draw = random.Random(seed)
    weights = [1 / rank for rank in range(1, len(WORDS) + 1)]
    return [draw.choices(WORDS, weights, k=draw.randint(1, 8)) for _ in range(count)]


TRAINING, HELD_BACK = sentences_from(1, 60), sentences_from(2, 8)
CORPUS = Corpus.from_texts(map(" ".join, TRAINING))


def fitted(theirs, *, start_is_a_word=True):
    """NLTK counts the start marker as a unigram and as an outcome, unless it is left out."""
    padded = [["<s>", *sentence, "</s>"] for sentence in TRAINING]
    ngrams = [list(everygrams(each, max_len=theirs.order)) for each in padded]
    if start_is_a_word:
        theirs.fit(ngrams, ["<s>", "</s>", *WORDS])
    else:
        theirs.fit([[n for n in each if n != ("<s>",)] for each in ngrams], ["</s>", *WORDS])
    return theirs


def ngrams_of(sentence, order):
    padded = ("<s>", *sentence, "</s>")
    return [padded[:end][-order:] for end in range(2, len(padded) + 1)]


def assert_agreement(ours, theirs, shortest=0):
    for sentence in HELD_BACK:
        for size in range(shortest, len(sentence) + 1):
            context = ("<s>", *sentence[:size])[1 - ours.order :] if ours.order > 1 else ()
            after = " ".join(sentence[:size])
            expected = [theirs.score(word, context) for word in [*WORDS, "</s>"]]
            found = [ours.probability(word, after) for word in [*WORDS, None]]
            assert found == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize("order", [2, 3, 4, 5])
def test_maximum_likelihood_equals_nltks(order):
    ours, theirs = language_model(CORPUS, order, "maximum-likelihood"), fitted(MLE(order))
    assert_agreement(ours, theirs)
    ngrams = [ngram for sentence in TRAINING for ngram in ngrams_of(sentence, order)]
    text = "\n\n".join(map(" ".join, TRAINING))
    assert ours.perplexity(text) == pytest.approx(theirs.perplexity(ngrams), rel=1e-12)


@pytest.mark.parametrize("order", [2, 3, 4])
def test_kneser_ney_equals_nltks_once_its_unigrams_are_discounted_too(order):
    theirs = fitted(KneserNeyInterpolated(order, discount=0.75))
    # NLTK leaves nothing for an unknown word, so its lowest order is given the same last step.
    unigram = theirs.estimator.unigram_score
    bigrams = sum(len(followers) for followers in theirs.counts[2].values())
    uniform = 0.75 * (len(WORDS) + 1) / bigrams / (len(WORDS) + 2)
    theirs.estimator.unigram_score = lambda word: unigram(word) - 0.75 / bigrams + uniform
    # It has no counts for a context that the start of the sentence cuts short.
    assert_agreement(language_model(CORPUS, order), theirs, shortest=order - 2)


def test_unigram_maximum_likelihood_equals_nltks():
    theirs = fitted(MLE(1), start_is_a_word=False)
    assert_agreement(language_model(CORPUS, 1, "maximum-likelihood"), theirs)


@pytest.mark.parametrize("k", [1, 0.05])
@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_add_k_equals_nltks_lidstone(order, k):
    theirs = fitted(Lidstone(k, order), start_is_a_word=False)
    assert_agreement(language_model(CORPUS, order, "add-k", constant=k), theirs)


@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_stupid_backoff_equals_nltks(order):
    theirs = fitted(StupidBackoff(0.4, order), start_is_a_word=False)
    assert_agreement(language_model(CORPUS, order, "stupid-backoff"), theirs)


@pytest.mark.parametrize("order", [2, 3, 4, 5])
def test_witten_bell_equals_nltks_once_its_unigrams_are_smoothed_too(order):
    theirs = fitted(WittenBellInterpolated(order), start_is_a_word=False)
    counts, kinds = theirs.counts.unigrams, len(WORDS) + 1
    theirs.estimator.unigram_score = lambda word: (
        (counts[word] + kinds / (kinds + 1)) / (counts.N() + kinds)
    )
    assert_agreement(language_model(CORPUS, order, "witten-bell"), theirs)
