import json
import shlex
from pathlib import Path

import pytest

from wordglass.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, listings):
    monkeypatch.chdir(tmp_path)
    named = zip(["flat a", "b", "c"], listings.text.splitlines(), strict=True)
    Path("d.jsonl").write_text("\n".join(json.dumps({"id": k, "text": text}) for k, text in named))
    Path("q.tsv").write_text("q1\tdryers\nq2\tvilla\nq3\thouse AND washer\n")

    def run(options, status=0):
        assert main(["search", "d.jsonl", *shlex.split(options)]) == status
        return capsys.readouterr()

    return run


def documents(output):
    return [row[2] for row in json.loads(output.out)["rows"]]


def test_the_table_has_passages(run):
    header, row = run("--query 'Fireplaces?'").out.splitlines()
    assert header.split() == ["rank", "document", "score", "passage"]
    assert row.endswith("c         0.408  a three bedroom house with a [fireplace]")


def test_a_run_is_in_trec_s_format(run):
    out, error = run("--queries q.tsv --format trec")
    lines = [line.split(" ") for line in out.splitlines()]
    assert [line[:4] for line in lines] == [["q1", "Q0", "flat_a", "1"], ["q3", "Q0", "b", "1"]]
    assert (float(lines[0][4]), lines[0][5]) == (pytest.approx(0.384803, abs=1e-6), "wordglass")
    assert error == "wordglass: Query q2: No document matches.\n"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--query house", ["c", "b"]),
        ("--query house --top 1", ["c"]),
        ("--query houses --form written", []),
        ("--query hookup --feedback", ["b", "flat a", "c"]),
        ("--query house --relevant b", ["b", "c", "flat a"]),
        ("--like c", ["b", "flat a"]),
    ],
)
def test_the_options_reach_the_ranking(run, options, expected):
    assert documents(run(f"{options} --format json")) == expected


def test_csv_has_a_row_a_hit(run):
    header, row = run("--query dryer --format csv").out.splitlines()
    assert header == "query,rank,document,score"
    assert row.startswith("1,1,flat a,0.38480")


def test_why_not(run):
    assert run("--query 'house NOT two' --why b").out.startswith(
        "“b” does not pass the query: it has “two”."
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--query"),
        ("--query ' '", "empty"),
        ("--query 'a AND (b'", "At character 7 of the query, this bracket is never closed."),
        ("--query a --top 0", "1 or more"),
        ("--queries none.txt", "Cannot read"),
        ("--like zzz", "No document is called"),
    ],
)
def test_an_error_is_one_sentence_that_names_its_cause(run, options, cause):
    out, error = run(options, status=2)
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


def test_feedback_finds_a_document_that_shares_its_name(tmp_path, capsys):
    texts = {"cats purr": "same", "cats chase mice": "same", "mice squeak": "last"}
    lines = (json.dumps({"name": name, "id": name, "text": text}) for text, name in texts.items())
    (path := tmp_path / "pets.jsonl").write_text("\n".join(lines))
    main(["search", str(path), "--query", "cats", "--relevant", "2", "--format", "csv"])
    assert ",last," in capsys.readouterr().out
