import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from wordglass import Corpus, InputError, parts, search_engine
from wordglass.api import Workspace, call
from wordglass.search.synonyms import Synonyms
from wordglass.search.thesaurus import thesaurus_in
from wordglass.search.wordnet import wordnet_synonyms

TEXTS = ["one car", "one automobile", "two motion pictures", "pictures of motion", "an apple"]


@pytest.fixture
def engine():
    return search_engine(Corpus.from_texts(TEXTS))


def test_wordnet_knows_inflected_words_and_phrases():
    assert "automobile" in wordnet_synonyms("Cars")
    assert "purchase" in wordnet_synonyms("bought")
    assert "movie" in wordnet_synonyms("motion pictures")
    assert "torah" not in wordnet_synonyms("laws")
    assert wordnet_synonyms("zzzz") == []


def test_a_synonym_weighs_less_and_can_be_removed(engine):
    ranking = engine.search("cars", synonyms=Synonyms(wordnet=True))
    assert ranking.documents.tolist() == [0, 1]
    assert ranking.scores[1] == pytest.approx(0.3 * ranking.scores[0])
    without = Synonyms(wordnet=True, removed=["Automobiles"])
    assert engine.search("cars", synonyms=without).documents.tolist() == [0]


def test_a_phrase_is_added_only_if_the_documents_have_it():
    def added(texts):
        index = search_engine(Corpus.from_texts(texts)).index
        return [each.word for each in Synonyms(wordnet=True).expand(["movie"], index)]

    assert added(TEXTS) == ["motion picture", "picture"]
    assert added(["pictures of motion"]) == ["picture"]
    assert added(["slow motion", "picture frames"]) == ["picture"]


def test_an_arrow_works_one_way(engine):
    own = Synonyms(lists="fruit => apple, pear\napple => car")
    assert [each.word for each in own.expand(["fruits"], engine.index)] == ["apple"]
    assert own.expand(["car"], engine.index) == []


def test_lists_work_in_any_language_and_wordnet_in_one():
    index = search_engine(Corpus.from_texts(["un vélo", "hurting", "Paris"], lang="fr")).index
    own = Synonyms(True, "bicyclette; vélo\nville lumière, Paris")
    added = own.expand(["Bicyclettes", "pain", "ville", "lumiere"], index)
    assert [(each.word, each.source) for each in added] == [
        ("vélo", "Bicyclettes"),
        ("Paris", "ville lumiere"),
    ]


def test_wordnet_is_loaded_only_when_asked_for(engine, monkeypatch):
    monkeypatch.setattr("wordglass.search.wordnet._lines", lambda: parts.require("wordnet-en"))
    monkeypatch.setattr(parts, "absent", {"wordnet-en"})
    assert Synonyms(lists="car, apple").expand(["car"], engine.index)
    with pytest.raises(parts.MissingPartError):
        Synonyms(wordnet=True).expand(["car"], engine.index)


def test_the_page_is_told_what_became_of_each_synonym():
    own = {"lists": "car, automobile, apple, lorry\nno commas", "removed": ["apple", "other"]}
    asked = {"query": "car", "synonyms": own}
    found = call(Workspace(Corpus.from_texts(TEXTS)), "spelling.synonyms", asked)
    assert [each.word for each in found.added] == ["automobile"]
    assert (found.removed, found.absent) == (["apple"], ["lorry"])
    assert found.notes[0].startswith("Line 2")


@pytest.mark.parametrize(
    "text", ["a b, c", "# note\r\n\r\na  b\tc\t\r\n", '\ufeffsep=;\n"a b";"c";;', "a\xa0b = c"]
)
def test_a_list_as_people_save_it(text):
    assert thesaurus_in(text).rules == [(["a b", "c"], ["a b", "c"])]


@pytest.mark.parametrize(
    "header",
    ["word,synonyms", "My list\nTerm;Synonym 1;Synonym 2", "Mot\tSynonymes", "Column1,Column2"],
)
def test_a_header_row_gives_no_synonyms(header):
    body = "word, term\ncolumn, pillar\nequivalent, synonym"
    assert thesaurus_in(f"{header}\n{body}") == thesaurus_in(body)
    assert len(thesaurus_in(body).rules) == 3


@pytest.mark.parametrize("weight", [0, 1.5, float("nan")])
def test_a_weight_is_a_fraction(weight):
    with pytest.raises(InputError, match="weight"):
        Synonyms(weight=weight)


@seed(1)
@settings(database=None, deadline=None)
@given(st.lists(st.sampled_from(["car", "=>", *',;:"\n *(']) | st.text(max_size=2)).map("".join))
def test_any_list_can_be_searched_with(text):
    engine = search_engine(Corpus.from_texts(TEXTS))
    assert 0 in engine.search("car OR one", synonyms=Synonyms(lists=text)).documents
