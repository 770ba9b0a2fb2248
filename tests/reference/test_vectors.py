import random

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import linkage
from scipy.linalg import eigh
from scipy.spatial.distance import pdist, squareform
from sklearn.feature_extraction.text import TfidfVectorizer

from wordglass import Corpus, cluster, map_of, similarity, tfidf
from wordglass.vectors.weighting import COUNTS

AWKWARD = [
    "Don't stop: it's 3.50 at U.S. prices, a_b x well-known.",
    "l’Irlande e\u0301te\u0301 été ﬁnal infor\xadmation no\xa0break İstanbul DİYARBAKIR",
    "",
    "हिन्दी भाषा ΟΔΟΣ Straße 😀 stop stop",
]


@pytest.fixture(scope="module")
def corpus():
    draw = random.Random(1)
    words, weights = zip(*((f"w{rank}", 1 / rank) for rank in range(1, 400)), strict=True)
    return Corpus.from_texts(
        " ".join(draw.choices(words, weights, k=draw.randint(20, 90))) for _ in range(150)
    )


def assert_equal_to_scikit_learn(texts, ours=None, **theirs):
    vectorizer = TfidfVectorizer(**theirs)
    expected = vectorizer.fit_transform(texts).toarray()
    table = tfidf(Corpus.from_texts(texts), "sklearn", **ours or {})
    assert list(table.terms) == vectorizer.get_feature_names_out().tolist()
    assert abs(table.to_array() - expected).max() < 1e-12


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"ngram": 2}, {"ngram_range": (2, 2)}),
        ({"tf": "log"}, {"sublinear_tf": True}),
        ({"tf": "binary"}, {"binary": True}),
        ({"idf": "none", "norm": "l1"}, {"use_idf": False, "norm": "l1"}),
    ],
)
def test_the_preset_equals_scikit_learn(ours, theirs):
    assert_equal_to_scikit_learn(AWKWARD, ours, **theirs)


# Lower-casing a whole text can give Σ another form than lower-casing its words: `ΟΣ.Α`.
@given(st.lists(st.text(st.characters(exclude_characters="Σ")), min_size=1, max_size=4))
def test_the_preset_equals_scikit_learn_on_any_text(texts):
    assume(any(map(TfidfVectorizer().build_analyzer(), texts)))
    assert_equal_to_scikit_learn(texts)


@pytest.mark.parametrize("weighting", [COUNTS, "textbook", "sklearn"])
def test_measures_equal_scipy(corpus, weighting):
    vectors, present = tfidf(corpus, weighting).to_array(), tfidf(corpus, COUNTS).to_array() > 0
    expected = {
        "cosine": 1 - pdist(vectors, "cosine"),
        "cosine-distance": pdist(vectors, "cosine"),
        "euclidean": pdist(vectors, "euclidean"),
        "total-variation": pdist(vectors / vectors.sum(axis=1)[:, None], "cityblock") / 2,
        "jaccard": 1 - pdist(present, "jaccard"),
        "dot": pdist(vectors, np.dot),
    }
    for measure, values in expected.items():
        matrix = similarity(corpus, measure, weighting=weighting).matrix()
        assert abs(squareform(matrix, checks=False) - values).max() < 1e-12, measure


def test_clusters_equal_scipy(corpus):
    distances = similarity(corpus, "cosine-distance", weighting="textbook").matrix()
    members = [{leaf} for leaf in range(len(corpus))]
    expected = {}
    for left, right, height, _ in linkage(squareform(distances, checks=False), "average"):
        members.append(members[int(left)] | members[int(right)])
        expected[frozenset(members[-1])] = pytest.approx(height, abs=1e-12)
    tree = cluster(distances)
    assert {frozenset(tree.order[j.start : j.end]): j.height for j in tree.joins} == expected


@pytest.mark.parametrize("weighting", [COUNTS, "textbook"])
def test_the_map_equals_a_full_eigendecomposition(corpus, weighting):
    distances = similarity(corpus, "cosine-distance", weighting=weighting).matrix()
    centring = np.eye(len(corpus)) - 1 / len(corpus)
    variances, axes = eigh(-centring @ distances**2 @ centring / 2)
    expected = pdist(axes[:, -2:] * np.sqrt(variances[-2:]))
    assert abs(pdist(map_of(distances)) - expected).max() < 1e-4
