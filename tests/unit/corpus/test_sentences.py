import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus

PROSE = (
    "The committee met on Tuesday and heard from Dr. Lee, who had come from the coast. She spoke "
    "for an hour about the state of the harbour and the cost of its repair. Nobody in London "
    "had thought of asking her before. The vote was put off until May."
)


def sentences(text, lang="en"):
    corpus = Corpus.from_texts([text], lang=lang)
    return [text[each.starts[0] : each.ends[-1]] for each in corpus.sentences()]


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["Dr. Lee paid $3.50 at 5 p.m. in the U.S.", "Then he left."]),
        ("en", ["The U.S. Army came.", "It left."]),
        ("en", ["“Why?” he asked.", "“Because.”", "She left (at last).", "Good!"]),
        ("en", ["See www.example.org/a.b for more.", "it is short."]),
        ("en", ["See p. 5, vol. II.", "It says so."]),
        ("en", ["So did I.", "Peter did not."]),
        ("fr", ["« C’est M. Dupont. »", "Il partit."]),
        ("de", ["Er kam z. B. am 3. Mai.", "Dann ging er."]),
        ("en", ["यह घर है।", "वह बड़ा है।"]),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(lang, expected):
    assert sentences(" ".join(expected), lang) == expected


@pytest.mark.parametrize("width", [40, 60, 72, 80])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_hard_wrapping_changes_no_sentence(width, line_end):
    wrapped = line_end.join(textwrap.wrap(PROSE, width))
    assert [" ".join(each.split()) for each in sentences(wrapped)] == sentences(PROSE)


def test_the_number_of_an_item_is_no_sentence():
    assert sentences("1. Buy milk.\n2. Buy 12. Go home.") == [
        "1. Buy milk.",
        "2. Buy 12.",
        "Go home.",
    ]


def test_a_heading_and_the_lines_of_a_list_are_sentences():
    assert sentences("Shopping\n\nbread and milk\neggs") == ["Shopping", "bread and milk", "eggs"]


@pytest.mark.parametrize(
    ("text", "split", "documents"),
    [
        ("One. Two.\nThree.\n \nFour.", "paragraphs", 2),
        ("One. Two.\r\n\r\nFour.", "paragraphs", 2),
        ("War is peace\nFreedom is slavery\nIgnorance is strength\n", "lines", 3),
        ("I own a dog\nI don't own a dog", "lines", 2),
        ("The cat sat. It purred.\nThe dog ran.", "lines", 2),
        ("a two bedroom flat with a garden\na two bedroom house with a porch.", "lines", 2),
        ("i love this movie\ni hate this movie\nwhat a great movie!", "lines", 3),
        (f"{'Stocks fall and fall again ' * 3}today\nWill the bank raise its rates?", "lines", 2),
        (
            "Who made the hill,\nWho made the mill,\nAnd set the stream\nBeneath it, still?",
            "lines",
            4,
        ),
        (textwrap.fill(PROSE.lower().replace("dr. ", ""), 70), "sentences", 4),
        (textwrap.fill(PROSE, 70), "sentences", 4),
        (textwrap.fill(PROSE.replace(".", ","), 70), "sentences", 1),
        (PROSE, "sentences", 4),
        ("\n\n", "sentences", 0),
    ],
)
def test_a_paste_is_split_at_its_largest_breaks(text, split, documents):
    corpus = Corpus.from_text(text)
    assert (corpus.chosen_split, len(corpus)) == (split, documents)


def test_no_sentence_runs_from_one_document_into_the_next():
    corpus = Corpus.from_text(textwrap.fill(PROSE, 70), split="lines")
    assert set(corpus.document_bounds) <= set(corpus.sentence_bounds)


@given(st.text("a. \n\r\x0c\x00\x85\xa0\ufeff\u0301\u200d😀“"))
def test_lines_start_at_tokens_and_every_token_is_in_one(text):
    corpus = Corpus.from_text(text)
    starts = corpus.tokens.starts.tolist()
    assert set(corpus.layout.lines.tolist()) <= set(starts)
    assert corpus.layout.lines[:1].tolist() == starts[:1]
