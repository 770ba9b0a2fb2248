import pytest

from tools import samples
from tools.samples import delimited, xlsx
from wordglass import InputError
from wordglass.reading.file import File
from wordglass.reading.labels import labels_for

ROWS = [
    ["id", "What did you think?", "year"],
    ["a", 'Strong, "very" strong; too\nstrong', "1984"],
    ["b", "Weak, I thought", "2001"],
]
CLEAN = [(row[0], row[1], {"id": row[0], "year": row[2]}) for row in ROWS[1:]]


def summary(found):
    return [(each.name, each.text, each.labels) for each in found.documents]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "above",
    [[], [["Tea survey"], []], [["Tea survey", "", ""], ["Made on", "Monday", ""], ["", "", ""]]],
)
def test_separators_title_rows_and_empty_rows_make_no_difference(read, separator, above):
    rows = [*above, *ROWS[:2], [], ["", "", ""], ROWS[2]]
    assert summary(read("a.csv", delimited(rows, separator).replace("\n", "\r\n"))) == CLEAN


def test_a_workbook_reads_as_its_csv_does(read):
    rows = [["Tea survey"], ROWS[0], [*ROWS[1][:2], 1984.0], [], ROWS[2]]
    assert summary(read("a.xlsx", xlsx({"One": rows, "Empty": []}))) == CLEAN
    noted = read("a.xlsx", xlsx({"Read me": [["Made on Monday"]], "One": rows}))
    assert summary(noted) == CLEAN
    assert "“Read me”" in noted.notes
    both = read("a.xlsx", xlsx({"One": ROWS[:2], "Two": ROWS[::2]})).documents
    assert [each.labels["sheet"] for each in both] == ["One", "Two"]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("text\nOne, two\nThree, four\n", ["One, two", "Three, four"]),
        ("review\nGood\nBad, very\nFine\n", ["Good", "Bad, very", "Fine"]),
        ("1,Good tea\n2,Bad tea\n", ["Good tea", "Bad tea"]),
        ('n\ttext\n1\t"Why?" he said\n2\t"Oh\n', ['"Why?" he said', '"Oh']),
        ("sep=;\nn;text\n1;a, b\n", ["a, b"]),
        (",said\n0,Good tea\n1,Bad tea\n", ["Good tea", "Bad tea"]),
        ("text,note\nGood tea\nBad tea,x\nOld tea\n", ["Good tea", "Bad tea", "Old tea"]),
        ("said,note,more\nGood tea,,\nBad tea,,\n", ["Good tea", "Bad tea"]),
    ],
)
def test_tables_of_odd_shapes(read, content, texts):
    assert read("a.csv", content).texts == texts


def test_the_guess_of_a_header_can_be_overruled(read):
    assert read("a.csv", "Ann,good tea\nBo,bad tea\n").texts == ["bad tea"]
    assert read("a.csv", "Ann,good tea\nBo,bad tea\n", header=False).texts == [
        "good tea",
        "bad tea",
    ]
    [row] = read(
        "a.xlsx", xlsx({"One": [["said", "1984"], ["Good tea", "x"]]}), header=True
    ).documents
    assert (row.text, row.labels) == ("Good tea", {"1984": "x"})


def test_the_text_column_can_be_chosen(read):
    assert read("a.csv", delimited(ROWS), column="Year").texts == ["1984", "2001"]
    assert "choose from id, What" in read("a.csv", delimited(ROWS), column="x").problems


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('n,text\n1,a\n2,"b\n3,c\n', "Row 3 of “a.csv” has a quotation mark"),
        ("n,text\n1,a\n2,b, c\n3,d\n", "Row 3 of “a.csv” has 3 cells"),
        ("n,text\n1,a, b\n2,c, d\n3,e, f\n", "Row 2 of “a.csv” has 3 cells"),
        ("n,text\n", "has no text under"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(read, content, cause):
    assert cause in read("a.csv", content).problems


def test_a_record_has_its_plain_values_for_labels(read):
    record = '{"id": 7, "said": "Good\\r\\ntea now", "tags": ["a", "b"], "more": {"x": 1}}'
    assert summary(read("a.jsonl", record)) == [("7", "Good\ntea now", {"id": "7", "tags": "a, b"})]
    assert summary(read("a.json", f"[\n{record}\n]")) == summary(read("a.jsonl", record))


def join(content, names):
    return labels_for(File("t.csv", 0, content.encode), names)


def test_labels_join_on_a_name_with_or_without_its_folders_and_suffix():
    table = "year;file\n1;A.PDF\n2;b\n3;x/c.txt\n4;y\\c.txt\n5;deep/d.txt\n"
    names = ["in/a.pdf", "b.docx", "top/y/c.txt", "d.txt", "e.txt"]
    assert join(table, names) == [{"year": "1"}, {"year": "2"}, {"year": "4"}, {"year": "5"}, None]
    with pytest.raises(InputError, match="rows that differ"):
        join(table, ["c.txt"])


def test_read_whole_a_table_keeps_its_header_its_rows_without_text_and_its_other_sheets(read):
    rows = [["code", "text"], ["A1", ""], ["A2", "Here is my work"]]
    book = samples.xlsx({"Monday": rows, "Late": [["A3"]]})
    [text] = read("a.xlsx", book, whole=True).texts
    assert text.split() == ["code", "text", "A1", "A2", "Here", "is", "my", "work", "A3"]
    assert read("a.csv", 'a,b\n"1,2,3', whole=True).texts == ['a,b\n"1,2,3']
