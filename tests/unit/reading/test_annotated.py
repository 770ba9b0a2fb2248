import json
from dataclasses import replace

import pytest

from wordglass import Corpus, InputError, Source, tag

CONLLU = "".join(
    "\t".join([number, form, "_", upos, *"_____", misc]) + "\n"
    for number, form, upos, misc in map(
        str.split, ["1 N.Y. PROPN _", "2-3 du _ _", "2 de ADP _", "3 le DET _", "4 a.b X _"]
    )
)


@pytest.fixture
def source(read):
    def source(name, content):
        [document] = read(name, content).documents
        return Source(name, document.text, name, {}, json.loads(json.dumps(document.annotations)))

    return source


def test_tagged_text_is_known_by_its_look_and_keeps_its_own_tags(source):
    text = "Characteristics/N of/PREP Current/ADJ Corpora/N"
    corpus = Corpus((source("a.txt", text),))
    assert corpus.text == "Characteristics of Current Corpora\n"
    assert tag(corpus, "imported").tags == ["N", "PREP", "ADJ", "N"]


@pytest.mark.parametrize(
    "text", ["and/or he/she 1/2", "(A) first (B) second", "AC/DC TCP/IP I/O rock"]
)
def test_plain_text_is_not_taken_for_annotated(read, text):
    assert read("a.txt", text).texts == [text]


def test_imported_tokens_and_sentences_stand_among_plain_ones(source):
    slashed = source("a.pos", "don't/V !/P so/R\nit's!/X")
    corpus = Corpus((Source("1", "I can't."), source("a.conllu", CONLLU), slashed))
    assert [each.as_typed() for each in corpus.sentences()] == [
        ["I", "can't", "."],
        ["N.Y.", "du", "a.b"],
        ["don't", "!", "so"],
        ["it's!"],
    ]
    tagged = tag(corpus, "imported")
    assert tagged.words.forms()[:8] == ["I", "ca", "n't", ".", "N.Y.", "de", "le", "a.b"]
    assert tagged.tags == [*"____", "PROPN", "ADP", "DET", "X", *"VPRX"]
    assert tag(corpus, "imported", sentences=range(3, 4)).tags == ["X"]


@pytest.mark.parametrize(
    "change",
    [{"checksum": 0}, {"tokens": [9]}, {"tags": ["X"]}, {"sentences": None}, {"gaps": "x"}],
)
def test_annotations_that_do_not_fit_are_not_used(source, change):
    given = source("a.pos", "it's!/X so/Y")
    damaged = replace(given, annotations=given.annotations | change)
    assert Corpus((damaged,)).tokens.as_typed() == ["it's", "!", "so"]


def test_an_edit_ends_the_imported_tags(source):
    with pytest.raises(InputError, match="no imported tags"):
        tag(Corpus((replace(source("a.pos", "a/X b/Y"), text="a c\n"),)), "imported")


@pytest.mark.parametrize(
    "content",
    [
        "# text = x\n1\t#\tO\n\n1\tNew\tB-LOC\t-\t-\n2\tYork\tI-LOC\n3\tAl\tB-PER\t-\t-\n",
        "-DOCSTART- -X- -X- O\n\n# SYM O O\n\nNew N B-NP B-LOC\nYork N I-NP I-LOC\nAl N O I-PER\n",
    ],
)
def test_names_are_spans_of_tokens(source, content):
    found = source("a.iob2", content)
    assert found.text == "#\nNew York Al\n"
    assert found.annotations["names"] == [[1, 3, "LOC"], [3, 4, "PER"]]


def test_trees_keep_their_brackets_and_lose_their_traces(source, read):
    lecture = "(NP (NP Characteristics) (PP of (NP Current Corpora)))"
    found = source("a.txt", f"{lecture}\n( (S (-NONE- *)\n  (VB Go) (-LRB- -LRB-)) )")
    assert found.text == "Characteristics of Current Corpora\nGo (\n"
    assert found.annotations["trees"][0] == lecture
    assert "Line 2 of “a.mrg” opens a tree" in read("a.mrg", "(S a)\n(S (N b)").problems
