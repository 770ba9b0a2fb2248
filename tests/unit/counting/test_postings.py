from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus, WordSettings
from wordglass.arrays import stable_order
from wordglass.counting.occurrences import occurrences_in
from wordglass.counting.postings import postings_of


def ngrams(text, size, **settings):
    found = occurrences_in(Corpus.from_texts([text], words=WordSettings(**settings)), size)
    return [found.vocabulary[term] for term in found.ids]


def test_an_ngram_steps_over_a_comma_but_not_a_full_stop():
    assert ngrams("Red, green blue. Black white.", 2) == ["red green", "green blue", "black white"]


def test_a_stop_word_keeps_its_neighbours_apart():
    assert ngrams("big state of union talk", 2, stop_words=True) == ["big state", "union talk"]


@given(st.lists(st.lists(st.sampled_from(["a", "b", "ab", "c"]), max_size=8)), st.integers(1, 3))
def test_postings_are_plain_counts_in_order(documents, size):
    found = occurrences_in(Corpus.from_texts(map(" ".join, documents)), size)
    postings = postings_of(found)
    expected = Counter(
        (" ".join(words[at : at + size]), document)
        for document, words in enumerate(documents)
        for at in range(len(words) - size + 1)
    )
    cells = zip(map(found.vocabulary.__getitem__, postings.terms), postings.documents, strict=True)
    assert list(zip(cells, postings.counts, strict=True)) == sorted(expected.items())


@given(st.lists(st.sampled_from([0, 1, 65_535, 65_536, 65_537, 2**31 - 1])))
def test_ids_wider_than_16_bits_sort_stably(ids):
    expected = sorted(range(len(ids)), key=ids.__getitem__)
    assert stable_order(np.array(ids, np.int32)).tolist() == expected
