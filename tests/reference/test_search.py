"""Scores against bm25s and scikit-learn, on paragraphs of real speeches."""

import re

import bm25s
import numpy as np
import pytest
import snowballstemmer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from tools.speeches import paragraphs
from wordglass import Corpus, search_engine

WORDS = [re.findall("[a-z]+", text.lower()) for text in paragraphs(20_000, since=1960)]
TEXTS = list(map(" ".join, WORDS))
QUERIES = ["the freedom of nations", "tax cuts and tax reform", "peaceful zebras", "we must"]


@pytest.fixture(scope="module")
def engine():
    return search_engine(Corpus.from_texts(TEXTS))


@pytest.mark.parametrize(
    ("model", "method"),
    [("bm25", "lucene"), ("bm25-textbook", "atire"), ("bm25-robertson", "robertson")],
)
@pytest.mark.parametrize("constants", [{}, {"k1": 0.9, "b": 0.4}])
def test_bm25_agrees_with_bm25s(engine, model, method, constants):
    stems = snowballstemmer.stemmer("english").stemWords
    theirs = bm25s.BM25(method=method, dtype="float64", **constants)
    theirs.index(list(map(stems, WORDS)), show_progress=False)
    for query in QUERIES:
        ours = engine.search(query, model, keep_stop_words=True, **constants)
        np.testing.assert_allclose(ours.all_scores, theirs.get_scores(stems(query.split())))


@pytest.mark.parametrize("model", ["counts", "tfidf"])
def test_the_cosines_agree_with_scikit_learn(model):
    engine = search_engine(Corpus.from_texts(TEXTS), form="written")
    counter = CountVectorizer(analyzer=str.split)
    documents, queries = (
        counter.fit_transform(TEXTS).toarray(),
        counter.transform(QUERIES).toarray(),
    )
    idf = np.log(len(TEXTS) / (documents > 0).sum(axis=0)) if model == "tfidf" else 1
    ours = [engine.search(query, model, keep_stop_words=True).all_scores for query in QUERIES]
    np.testing.assert_allclose(ours, cosine_similarity(queries * idf, documents * idf), atol=1e-12)
