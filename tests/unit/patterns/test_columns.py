from wordglass import Corpus, Source
from wordglass.annotated import slashes
from wordglass.annotated.sentences import written
from wordglass.patterns import tag_column
from wordglass.patterns.columns import column_of, steps_to, units_of
from wordglass.patterns.matcher import Pattern

TAGGED = "Characteristics/N of/PREP Current/ADJ Corpora/N"


def values(corpus, name):
    column = column_of(corpus, name)
    return [column.vocabulary[number] for number in column.ids]


def tagged_source():
    text, annotations = written("tagged", list(slashes.sentences("tagged", TAGGED)))
    return Source("1", text, annotations=annotations)


def test_each_column_has_a_value_for_every_token():
    corpus = Corpus.from_text("Dogs don't like houses.")
    assert values(corpus, "lower") == ["dogs", "don't", "like", "houses", "."]
    assert values(corpus, "stem")[3] == "hous"
    assert values(corpus, "lemma")[::3] == ["dog", "house"]
    assert values(corpus, "pos") == ["NOUN", "AUX+PART", "VERB", "NOUN", "PUNCT"]


def test_tags_that_are_found_in_slices_are_the_same(monkeypatch):
    text = "Dogs don't bark. It's a well-known fact. They can't. It rained. We won't go."
    at_once = values(Corpus.from_text(text), "pos")
    monkeypatch.setattr(tag_column, "TOKENS_A_SLICE", 4)
    corpus = Corpus.from_text(text)
    assert [next(steps_to(corpus, ["pos"])) for _ in range(2)] == [
        ("Tagging", 0.2),
        ("Tagging", 0.4),
    ]
    assert values(corpus, "pos") == at_once


def test_a_tag_matches_any_part_of_a_token():
    corpus = Corpus.from_text("Il parle du chat.", lang="fr")
    assert Pattern('[pos="ADP" & pos="DET"]').find(units_of(corpus)).firsts.tolist() == [2]


def test_a_file_keeps_its_own_tags_beside_plain_text():
    corpus = Corpus((tagged_source(), Source("2", "It rained.")))
    assert values(corpus, "pos") == ["N", "PREP", "ADJ", "N", "PRON", "VERB", "PUNCT"]
    assert values(corpus, "upos")[1] == "ADP"


def test_a_hyphenated_word_is_no_punctuation():
    corpus = Corpus.from_text("It is a well-known fact.")
    assert column_of(corpus, "pos").having(["PUNCT"]).tolist() == [False] * 5 + [True]
