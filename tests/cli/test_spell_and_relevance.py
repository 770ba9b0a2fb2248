import shlex
from pathlib import Path

import pytest

from wordglass.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, listings):
    monkeypatch.chdir(tmp_path)
    Path("listings.txt").write_text(listings.text)
    Path("qrels").write_text("1 0 1 1\n1 0 2 1\n2 0 3 1\n")

    def run(command, status=0):
        assert main(shlex.split(command)) == status
        return capsys.readouterr()

    return run


def test_spell_answers_line_for_line(run):
    Path("words").write_bytes("acceuil\r\n\r\n été \r\nacceuil".encode("utf-16"))
    assert run("spell words --lang fr").out == "accueil\n\nété\naccueil\n"


def test_spell_lists_candidates_and_prefers_the_documents(run):
    Path("words").write_text("hoose\n")
    out = run("spell words --documents listings.txt --top 2 --format csv").out
    assert [line.split(",")[:3] for line in out.splitlines()][1] == ["hoose", "house", "0.7"]
    assert len(out.splitlines()) == 3


def test_search_takes_synonyms(run):
    Path("own.csv").write_text("chimney;fireplace\n")
    search = "search listings.txt --query 'flat chimney' --format trec"
    out = run(f"{search} --wordnet --synonyms own.csv").out
    assert [line.split()[2] for line in out.splitlines()] == ["3", "1"]
    assert run(f"{search} --wordnet --without apartment").out == ""


def test_a_run_of_search_is_scored(run):
    Path("run").write_text(run("search listings.txt --query house --format trec").out)
    out, error = run("relevance qrels run -k 2 --queries")
    assert [line.split()[:4] for line in out.splitlines()] == [
        ["query", "P@2", "R@2", "AP"],
        ["mean", "0.250", "0.250", "0.125"],
        ["1", "0.500", "0.500", "0.250"],
        ["2", "0.000", "0.000", "0.000"],
    ]
    assert "score 0: 1" in error
    assert run("relevance qrels run --curve").out.splitlines()[1].split() == ["0.000", "0.250"]
    assert "not in TREC’s format" in run("relevance run qrels", 2).err


def test_four_counts_are_scored(run):
    scores = run("relevance --counts 8 2 8").out.split()[-6:]
    assert scores == ["precision", "0.800", "recall", "0.500", "f", "0.615"]
