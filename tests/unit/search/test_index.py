import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus, InputError, WordSettings, search_engine
from wordglass.search.analysis import Analysis, Vocabulary
from wordglass.search.index import Index, Posting
from wordglass.search.samples import sample_queries


def found(query, *texts, lang="en", words=None, **analysis):
    engine = search_engine(Corpus.from_texts(texts, lang=lang, words=words), **analysis)
    return sorted(engine.search(query).documents.tolist())


def test_a_term_has_its_documents_and_its_positions(listings):
    index = search_engine(listings).index
    assert index.postings_list("a") == [Posting(0, [1]), Posting(1, [1, 6]), Posting(2, [1, 6])]
    assert index.postings_list("hous") == [Posting(1, [4]), Posting(2, [4])]
    assert (index.frequency("hous"), index.frequency("villa")) == (2, 0)
    assert index.words_of("hous") == ["house"]


def test_stop_words_keep_their_positions_and_punctuation_has_none():
    corpus = Corpus.from_texts(["Well, the cat; a dog."], words=WordSettings(stop_words=True))
    index = search_engine(corpus).index
    assert [(row[0], row[4]) for row in index.rows()] == [("cat", "3"), ("dog", "5"), ("well", "1")]


@given(st.lists(st.lists(st.sampled_from("xyzw"), max_size=6), min_size=1).filter(any))
def test_the_index_agrees_with_reading_every_document(documents):
    index = search_engine(Corpus.from_texts(map(" , ".join, documents))).index
    assert index.terms == sorted({word for words in documents for word in words})
    for term in index.terms:
        assert index.postings_list(term) == [
            Posting(document, [at for at, word in enumerate(words, 1) if word == term])
            for document, words in enumerate(documents)
            if term in words
        ]


@pytest.mark.parametrize("form", ["written", "stem", "lemma"])
@pytest.mark.parametrize(
    ("lang", "query", "text"),
    [
        ("fr", "Etat", "L’État, c’est moi."),
        ("fr", "oeuvre", "une œuvre"),
        ("fr", "ŒUVRE", "un chef-d’oeuvre"),
        ("fr", "universite", "l'université"),
        ("fr", "etaient", "ils étaient"),
        ("fr", "été", "cet e\u0301te\u0301"),
        ("de", "strasse", "die Straße"),
        ("de", "hauser", "die Häuser"),
        ("en", "final", "ﬁnal"),
        ("en", "don't", "I don’t"),
        ("en", "Dr", "Dr. Lee"),
        ("en", "U.S.", "in the U.S. today"),
        ("en", "layer", "boundary-layer"),
        ("en", "αθηνα", "Αθήνα"),
        ("en", "हिन्दी", "यह हिन्दी है"),
    ],
)
def test_a_word_is_found_however_it_is_typed(lang, query, text, form):
    assert found(query, "xyz", text, lang=lang, form=form) == [1]


@pytest.mark.parametrize(
    ("lang", "query", "text"),
    [
        ("en", "tabling", "tables"),
        ("en", "dog", "the dog’s bowl"),
        ("fr", "aimee", "aimer"),
        ("fr", "universite", "universités"),
        ("fr", "derniere", "dernier"),
        ("de", "Haus", "Häuser"),
    ],
)
def test_search_stems_by_default(lang, query, text):
    assert found(query, text, lang=lang) == [0]
    assert found(query, text, lang=lang, form="written") == []


def test_each_step_can_be_turned_off():
    assert found("etat", "état", "etat", fold=False) == [1]
    assert found("layer", "boundary-layer", "layer", hyphens=False) == [1]
    assert found("Bush", "bush", "Bush", words=WordSettings(lowercase=False)) == [1]


def test_a_mark_that_makes_another_letter_stays():
    assert found("мой", "мои", "мой") == [1]


def test_search_follows_a_corpus_that_counts_lemmas():
    assert found("mouse", "mice") == []
    assert found("mouse", "mice", words=WordSettings(form="lemma")) == [0]


def test_indexing_goes_on_from_where_it_was_stopped():
    corpus = Corpus.from_texts([" ".join(f"word{number}s" for number in range(1200))])
    vocabulary = Vocabulary(corpus, Analysis())
    assert [next(vocabulary.prepare())[1] for _ in range(2)] == [0, 500 / 1200]
    assert Index(vocabulary).terms == search_engine(corpus).index.terms


def test_an_index_of_nothing_says_why():
    with pytest.raises(InputError, match="no words"):
        search_engine(Corpus.from_texts(["?", ""]))
    with pytest.raises(InputError, match="stop word"):
        search_engine(Corpus.from_texts(["the"], words=WordSettings(stop_words=True)))


def test_the_queries_on_offer_have_hits(listings):
    engine = search_engine(listings)
    samples = sample_queries(engine.index)
    assert len(samples) == 4
    assert all(len(engine.search(query)) for query in samples)
