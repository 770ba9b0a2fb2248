import pytest

from wordglass import Corpus, InputError, tag
from wordglass.tagging import Tagged
from wordglass.tagging.models import tagger_of
from wordglass.tagging.notation import as_conllu
from wordglass.tagging.treebank import read_treebank


def conllu(*rows):
    """A row is its number, form, tag and last column."""
    lines = (row.split(" ") for row in rows)
    return "".join(
        "\t".join([n, form, "_", t, *"_____", misc]) + "\n" for n, form, t, misc in lines
    )


WRITTEN = "# text = I can’t.\n" + conllu(
    "1 I PRON _", "2-3 can’t _ SpaceAfter=No", "2 ca AUX _", "3 n’t PART _", "4 . PUNCT _"
)


@pytest.fixture
def read():
    return lambda text: read_treebank("a.conllu", text)


def test_conllu_has_the_text_and_multiword_tokens():
    assert list(as_conllu(tag(Corpus.from_text("I\xa0can’t.")))) == [f"# sent_id = 1\n{WRITTEN}"]


def test_a_treebank_is_written_as_it_was_read(read):
    text = "# newpar\n# sent_id = a\n" + WRITTEN
    treebank = read(text.replace("\n", "\r\n"))
    result = Tagged(treebank.corpus, treebank.words, tagger_of("hmm", treebank.corpus.language))
    assert list(as_conllu(result)) == [text]


def test_a_treebank_keeps_words_that_the_rules_would_cut_otherwise(read):
    treebank = read(
        conllu("1-2 du _ _", "1 de ADP _", "2 le DET _", "2.1 x X _", "3 don't X _")
        + "\n"
        + conllu("1 _ SYM _")
    )
    assert treebank.words.tokens.as_typed() == ["du", "don't", "_"]
    assert treebank.words.forms() == ["de", "le", "don't", "_"]
    assert list(treebank.tagged_sentences()) == [
        [("de", "ADP"), ("le", "DET"), ("don't", "X")],
        [("_", "SYM")],
    ]


@pytest.mark.parametrize(
    "text",
    ["", "Just prose.", conllu("x a X _"), conllu("2 a X _"), conllu("1  X _"), conllu("_ a X _")],
)
def test_a_file_that_is_not_conllu_is_named(read, text):
    with pytest.raises(InputError, match=r"a\.conllu"):
        read(text)


def test_sentences_are_written_alike_however_many_are_taken_at_once(monkeypatch):
    result = tag(Corpus.from_texts(["I can’t. We won't go!", "It's a well-known fact."]))
    together = list(as_conllu(result)), list(result.rows()), list(result.sentences())
    monkeypatch.setattr("wordglass.tagging.tagged.WORDS_LISTED_AT_ONCE", 1)
    assert (list(as_conllu(result)), list(result.rows()), list(result.sentences())) == together
