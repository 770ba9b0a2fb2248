import csv
import io

import pytest

from wordglass.cli import main

TEXTBOOK = ("--preset", "textbook", "slogans.txt")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """pytest's standard input raises if it is read, so none of these commands waits on it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "slogans.txt").write_text("War is peace\nFreedom is slavery\nIgnorance is strength")

    def run(*arguments):
        assert main([*arguments, "--format", "csv"]) == 0
        return list(csv.reader(io.StringIO(capsys.readouterr().out)))

    return run


def test_with_no_files_the_built_in_model_suggests(run):
    header, first, *_ = run("suggest", "--lang", "fr", "--after", "Il y")
    assert (header, first[0]) == (["word", "probability"], "a")


def test_a_dash_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"the zorp blicks")))
    assert run("suggest", "-", "--after", "the zorp bl", "--complete")[1][0] == "blicks"


def test_documents_alone_need_a_file(capsys):
    assert main(["suggest", "--after", "is", "--preset", "textbook"]) == 2
    assert "Name a file" in capsys.readouterr().err


def test_a_preset_can_be_varied_and_a_score_is_called_one(run):
    rows = run("suggest", "--after", "is", "--smoothing", "stupid-backoff", *TEXTBOOK)
    assert rows[:2] == [["word", "score"], ["peace", str(1 / 3)]]


def test_perplexity_and_its_factors(run):
    [_, [value]] = run("perplexity", "--of", "War is peace", *TEXTBOOK)
    assert float(value) == pytest.approx(9 ** (1 / 4))
    rows = run("perplexity", "--of", "War is war", "--factors", *TEXTBOOK)
    assert rows[2:4] == [["is", "War", "1.0", "0.0"], ["war", "is", "0.0", "inf"]]


def test_guess_ranks_each_word(run):
    row = run("guess", "--of", "War is strength", *TEXTBOOK)[3]
    assert row == ["strength", "3", str(1 / 3), "peace slavery"]


def test_prefer_ends_with_its_verdict(run):
    rows = run("prefer", "--between", "War is war", "War is peace", *TEXTBOOK)
    assert rows[-1] == [f"War is {word} (end of sentence)" for word in ("war", "peace")] + [
        "second",
        "inf",
    ]


def test_generate_writes_text_or_lists_its_draws(run, capsys):
    assert run("generate", "--after", "War", "--words", "1", *TEXTBOOK)[1][:2] == ["is", "1.0"]
    main(["generate", "--after", "War", "--words", "1", *TEXTBOOK])
    assert capsys.readouterr().out == "War is\n"


def test_overfitting_has_a_row_for_each_smoothing_and_order(run):
    _, *rows = run("overfitting", "slogans.txt")
    assert len(rows) == 25
    assert rows[6][:3] == ["maximum-likelihood", "2", "inf"]
