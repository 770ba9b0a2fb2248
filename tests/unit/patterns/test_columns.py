import random

import pytest

from wordglass import Corpus, Source
from wordglass.annotated import slashes
from wordglass.annotated.sentences import written
from wordglass.patterns import tag_column
from wordglass.patterns.columns import column_of, steps_to, units_of
from wordglass.patterns.matcher import Pattern
from wordglass.tagging import tagged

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


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_tags_after_an_edit_are_those_of_a_fresh_corpus(lang):
    chance = random.Random(lang)
    pieces = ["", " ", ". ", "\n", "\n\n", "Dr. ", "can't ", "des ", "du ", "Fish. ", "can ", "-"]
    text = "They can fish. Il parle des chats. It's a well-known can. They can fish. We won't."
    corpus = Corpus.from_text(text, lang=lang)
    for _ in range(200):
        start = chance.randint(0, len(text))
        text = text[:start] + chance.choice(pieces) + text[start + chance.choice([0, 0, 1, 9]) :]
        corpus = corpus.edited([Source("1", text)])
        assert values(corpus, "pos") == values(Corpus.from_text(text, lang=lang), "pos"), text


def test_an_edit_tags_only_its_own_sentence_again(monkeypatch):
    corpus = Corpus.from_text("Dogs bark. Cats mew. Birds sing.")
    values(corpus, "pos")
    runs, tag = [], tagged.tag
    monkeypatch.setattr(tagged, "tag", lambda *job, **how: runs.append(how) or tag(*job, **how))
    values(corpus.edited([Source("1", "Dogs bark. Cats often mew. Birds sing.")]), "pos")
    assert runs == [{"sentences": range(1, 2)}]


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
