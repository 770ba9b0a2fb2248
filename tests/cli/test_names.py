import json

import pytest

from wordglass.cli import main

MARKED = """# sent_id = a-1
# text = Maria Fernandez's flight left Buenos Aires on Monday.
1\tMaria\tB-PER
2\tFernandez\tI-PER
3\t's\tO
4\tflight\tO
5\tleft\tO
6\tBuenos\tB-LOC
7\tAires\tI-LOC
8\ton\tO
9\tMonday\tO
10\t.\tO

# text = don't # re-cut
1\tdon't\tO
2\t#\tO
3\tre-cut\tO

"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(name, text, *options):
        (tmp_path / name).write_bytes(text.encode())
        assert main(["names", str(tmp_path / name), *options]) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_iob2_file_keeps_its_tokens_and_comments_and_is_marked_afresh(run, ending):
    blank = MARKED.replace("B-PER", "O").replace("I-PER", "O").replace("\n", ending)
    assert run("gold.iob2", blank, "--format", "iob2").out == MARKED


def test_kinds_can_be_chosen(run):
    out = run("gold.iob2", MARKED, "--format", "iob2", "--kind", "date").out
    assert [line for line in out.split("\n") if "\tB-" in line] == ["9\tMonday\tB-DATE"]


def test_json_has_offsets_in_the_file(run):
    text = "😀 We paid $5.\n\nThen we flew to Kenya."
    table = json.loads(run("trip.txt", text, "--format", "json").out)
    rows = [dict(zip(table["header"], row, strict=True)) for row in table["rows"]]
    assert [(text[row["start"] : row["end"]], row["kind"]) for row in rows] == [
        ("$5", "MONEY"),
        ("Kenya", "LOC"),
    ]


def test_text_without_names_gives_a_heading_and_another_language_a_warning(run):
    out, error = run("a.txt", "Marie habite Paris.", "--lang", "fr")
    assert out.split() == ["document", "sentence", "name", "kind", "start", "end"]
    assert "no model of names for French" in error
