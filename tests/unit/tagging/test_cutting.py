"""Cuts that the treebanks showed to matter to tags."""

import pytest

from wordglass import Corpus


@pytest.mark.parametrize(
    "token", [":-)", ";)", ":D", "report.pdf", "mail.example.co.uk", "U.S.'s", "n°", "°C"]
)
def test_what_reads_as_one_thing_is_one_token(token):
    assert Corpus.from_text(f"see {token} here").tokens.as_typed() == ["see", token, "here"]


def test_a_bracket_after_a_semicolon_is_no_smile():
    assert Corpus.from_text("(so;)").tokens.as_typed() == ["(", "so", ";", ")"]


@pytest.mark.parametrize(
    ("lang", "text", "count"),
    [("en", "is it far? maybe not", 2), ("en", "“Why?” he asked", 1), ("fr", "Quoi ? dit-il", 1)],
)
def test_a_bare_english_question_ends_its_sentence(lang, text, count):
    assert len(list(Corpus.from_text(text, lang=lang).sentences())) == count
