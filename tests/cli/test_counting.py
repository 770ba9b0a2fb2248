import csv
import io
from pathlib import Path

import pytest

from wordglass.cli import main

FRENCH = "Où est passé l’été à Noël ? Il y a des ténèbres sur l’abîme, et le cœur de l’été est là."
ENGLISH = "There is a strong tea in the pot, and it was a powerful computer that he had with him."


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, listings):
    monkeypatch.chdir(tmp_path)
    for name, text in {"listings": listings.text, "fr": FRENCH, "en": ENGLISH}.items():
        Path(f"{name}.txt").write_text(text, "utf-8")


@pytest.fixture
def run(capsys):
    def run(command):
        status = main([*command.split(), "--format", "csv"])
        out, error = capsys.readouterr()
        assert (status, error) == (0, "")
        return list(csv.reader(io.StringIO(out)))

    return run


def test_a_list_starts_with_word_and_count(run):
    assert run("words listings.txt --top 1 --per 23") == [
        ["word", "count", "per_23", "range"],
        ["a", "5", "5.0", "3"],
    ]
    assert len(run("words listings.txt")) == 13
    assert run("words listings.txt --show totals")[1][1:3] == ["23", "12"]
    assert run("words listings.txt --unit tag --top 1")[1][:2] == ["NOUN", "11"]
    assert run("words listings.txt --words washer,a")[2] == ["2", "8", "1", "2"]


def test_lists_side_by_side_have_their_own_languages(run, capsys):
    _, english, french = run("words en.txt fr.txt --each --top 1")
    assert (english[0], english[-1], french[:2], french[-1]) == ("a", "en", ["l'", "3"], "fr")
    assert main(["words", "en.txt", "fr.txt", "--each", "--top", "1"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["1", "a", "2", "l'", "3"]


def test_keywords_list_the_top_of_each_side(run):
    rows = run("keywords listings.txt --target 1 --top 1")
    assert [(row[0], row[-1]) for row in rows[1:]] == [("and", "Document 1"), ("house", "The rest")]


def test_collocations_of_every_kind(run):
    assert run("collocations listings.txt --measure count")[1][:3] == ["a", "two", "2"]
    assert len(run("collocations listings.txt --ngram 3 --min-count 2")) == 4
    assert run("collocations listings.txt --tags NUM,NOUN")[1][:2] == ["two", "bedroom"]
    assert run("collocations listings.txt --word house --left 0 --right 1")[1][1] == "with"
    rows = run("collocations en.txt --word strong --against powerful")
    assert [row[:3] for row in rows[1:]] == [["tea", "1", "0"], ["computer", "0", "1"]]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("words listings.txt --documents 7", "they run from 1 to 3"),
        ("words listings.txt --by party", "have no labels"),
        ("words listings.txt --each --list-lang x=fr", "no list is called “x”"),
        ("words listings.txt --ngram 6", "1 to 5 words"),
        ("collocations listings.txt --word garden", "“garden” does not occur"),
        ("collocations listings.txt --word a --stop-words", "“a” is a stop word"),
        ("collocations listings.txt --left 2", "need --word"),
        ("collocations listings.txt --tags ADJ", "a tag for each of the 2 words"),
        ("collocations listings.txt --measure log-ratio", "no measure called"),
    ],
)
def test_a_bad_request_names_its_cause(capsys, command, cause):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert (out, cause in error) == ("", True)
