import pytest

from wordglass.cli import main
from wordglass.patterns import time_limit


@pytest.fixture
def run(capsys, tmp_path):
    def run(query, *options, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.txt").write_text(text, "utf-8")
        paths = [str(tmp_path / f"{name}.txt") for name in files]
        return main(["concordance", query, *options, *paths]), *capsys.readouterr()

    return run


def test_a_row_for_each_hit_with_its_captures(run, listings):
    _, out, _ = run(r"(\w+) bedroom", "--format=csv", "--sort=hit,r1", listings=listings.text)
    assert out.splitlines() == [
        "document,left,hit,right,1",
        "3,a,three bedroom,house with a fireplace,three",
        "1,a,two bedroom,apartment with washer and dryer,two",
        "2,a,two bedroom,house with a washer hookup,two",
    ]


def test_hits_line_up_over_their_translations(run):
    _, out, _ = run(
        "light", "--context=10", en="Day.\nLet there be light.", de="Tag.\nEs werde Licht!"
    )
    assert out == "en.txt    there be  light  .\n          de.txt: Es werde Licht!\n"


@pytest.mark.parametrize(
    ("query", "message"),
    [("(a+)+$", "took too long"), ('"a" [pos=X]', "character 10 of the pattern (“X]”): Put it")],
)
def test_a_fault_is_one_line_and_status_2(run, monkeypatch, query, message):
    monkeypatch.setattr(time_limit, "SECONDS", 0.05)
    status, out, error = run(query, text="a" * 80 + "b")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error
