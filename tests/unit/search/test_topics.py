import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import InputError
from wordglass.search.topics import queries_in


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.jsonl", '{"id": "7", "text": "red, fox"}\n\n{"id": 9, "text": "\\"a b\\""}\n'),
        ("q.txt", '{"_id": "7", "query": "red, fox"}\n{"_id": "9", "query": "\\"a b\\""}'),
        ("q.json", '[{"qid": 7, "text": "red, fox"},\n {"qid": 9, "text": "\\"a b\\""}]'),
        ("q.txt", '7\tred, fox\n\n9\t"a b"\n'),
        ("q.tsv", 'Text\tID\nred, fox\t7\n"""a b"""\t9\n'),
        ("q.csv", 'Our queries\n\nid;query\n7;red, fox\n;\n9;"""a b"""\n'),
        ("q.csv", '7,"red, fox"\n9,"""a b"""\n'),
        ("q.tsv", '7;red, fox\n9;"""a b"""\n'),
        ("q.tsv", '"7"\t"red, fox"\n"9"\t"""a b"""\n'),
        (
            "topics",
            "<top>\n<num> Number: 007\n<title> red,\nfox\n<desc> Description: x\n</top>\n"
            '<top><num>9</num><title>"a b"</title></top>',
        ),
        (
            "topics.xml",
            '<topics><topic number="7"><query>red, fox</query></topic>'
            '<topic number="9"><query>&quot;a b&quot;</query></topic></topics>',
        ),
    ],
)
def test_each_form_gives_the_same_queries(name, text):
    assert queries_in(name, text) == {"7": "red, fox", "9": '"a b"'}


def test_plain_lines_are_numbered():
    assert queries_in("q.txt", "1984 orwell\n\nred fox\n") == {"1": "1984 orwell", "2": "red fox"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("\n", "no queries"), ("1\ta\n1\tb", "two queries"), ("1\ta\tb", "needs a header")],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        queries_in("q.txt", text)


PIECES = st.sampled_from([*'\t\n,;"{}[]: 1', "<top>", "<num>", "<title>", "id", "text", '{"text":'])


@given(st.sampled_from(["q.txt", "q.csv", "q.tsv", "q.jsonl"]), st.lists(PIECES).map("".join))
def test_any_file_gives_queries_or_a_clear_error(name, text):
    try:
        queries = queries_in(name, text)
    except InputError as error:
        assert name in str(error)
    else:
        assert any(queries.values())


@pytest.mark.parametrize("name", ["q.txt", "q.tsv"])
@pytest.mark.parametrize("header", ["", "id\tquery\n"])
def test_a_title_above_the_queries_is_not_one_of_them(name, header):
    text = f"Queries for week 3\n\n{header}7\tred fox\n9\tblue fish\n"
    assert queries_in(name, text) == {"7": "red fox", "9": "blue fish"}


@pytest.mark.parametrize("text", ["7 red\n8\tfox\n9\tfish", "7\tfox\nred\n9\tfish"])
def test_a_query_that_has_lost_its_tab_is_named(text):
    with pytest.raises(InputError, match="red” has no tab"):
        queries_in("q.txt", text)


def test_a_stray_tab_does_not_make_a_list_a_table():
    assert queries_in("q.txt", "red\tfox\nfish") == {"1": "red fox", "2": "fish"}
