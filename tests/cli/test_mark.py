import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from wordglass.cli import main

FIXTURE = Path(__file__).parents[1] / "unit" / "teaching" / "formats"
CODES = (FIXTURE / "1.codes.txt").read_text("utf-8").split()[:2]


def as_text(path):
    path.write_text("\n".join(CODES), "utf-16")


def as_table(path):
    path.write_text("Week 3\nwho;code\n" + "".join(f'a, b;"{code}"\n' for code in CODES), "utf-8")


def as_workbook(path):
    book = openpyxl.Workbook()
    # A form's last question is often left blank.
    for row in [("code", "text"), (CODES[0], "Here is my work"), (CODES[1], None)]:
        book.active.append(row)
    book.save(path)


def as_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("one/onlinetext.html", f"<p>My code:</p><p>{CODES[0]}</p>")
        archive.writestr("two/code.txt", CODES[1])


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.txt", as_text), ("a.csv", as_table), ("a.xlsx", as_workbook), ("a.zip", as_zip)],
)
def test_codes_are_found_in_whatever_a_course_site_hands_over(tmp_path, capsys, name, write):
    write(tmp_path / name)
    assert main(["mark", str(tmp_path / name)]) == 0
    found = csv.reader(io.StringIO(capsys.readouterr().out))
    wanted = (FIXTURE / "1.csv").read_text("utf-8").splitlines()[:3]
    assert [row[:-2] for row in found] == [row[:-2] for row in csv.reader(wanted)]


def test_a_file_with_no_code_is_an_error(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("nothing here")
    assert main(["mark", str(tmp_path / "a.txt")]) == 2
    assert "There is no answer code" in capsys.readouterr().err
