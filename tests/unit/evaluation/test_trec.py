from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from wordglass import InputError
from wordglass.evaluation.trec import judgments_in, run_in


@pytest.mark.parametrize(
    "text",
    [
        "1 0 a 2\n1 0 b 0\n2 0 a 1\n",
        "\ufeff1\t0  a\t2 \r\n\r\n# a comment\r\n1 Q0 b 0\r\n2 0 a 1",
        "1\ta\t2\n1\tb\t0\n2\ta\t1",
        "query-id\tcorpus-id\tscore\n1.0\ta\t2\n1\tb\t0\n2\ta\t1",
        "query_id,doc_id,relevant,original_code\n1,a,2,9\n1,b,0,-1\n2,a,1,\n,,,",
        'sep=;\nMy judgments;;\n\n"Grade";"Doc ID";"Topic"\n"2,0";"a";"1"\n0;b;1\nTRUE;a;2',
    ],
)
def test_judgments_as_people_save_them(text):
    assert judgments_in(text) == {"1": {"a": 2, "b": 0}, "2": {"a": 1}}


def test_a_name_in_a_table_is_written_as_in_a_run():
    assert judgments_in("1\tmy notes.txt\t1") == {"1": {"my_notes.txt": 1}}


def test_a_run_is_ordered_by_score_and_then_backwards_by_name():
    text = "1 Q0 a 1 0.5 x\n1 Q0 b 2 0.5 x\n1 Q0 c 3 2e0 x\n"
    assert run_in(text) == {"1": ["c", "b", "a"]}


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (judgments_in, "", "empty"),
        (judgments_in, "1 Q0 a 1 0.5 x", "not in TREC’s format"),
        (judgments_in, "1 0 a 1\n1 0 b", "Line 2 .* lacks"),
        (judgments_in, "1 0 a 1\n\n1 0 b high", "Line 3 .* “high”"),
        (judgments_in, "1 0 a 1\n1 0 a 0", "second grade"),
        (judgments_in, "1 0 a 0.5", "integer"),
        (run_in, "1 0 a 1", "not in TREC’s format"),
        (run_in, "1 Q0 a 1 2 x\n1 Q0 a 2 1 x", "again"),
        (run_in, "1 Q0 a 1 2 x\n1 Q0 b 2 nan x", "“nan”"),
    ],
)
def test_a_fault_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


PIECES = [*'\n\t ,;|"#1a\0\r\ufeff', " 0 ", "1 Q0 a 1 ", "query,doc,score\n", "1e999", "-1"]


@seed(1)
@settings(database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map("".join))
def test_any_text_is_read_or_refused(text):
    for read in (judgments_in, run_in):
        with suppress(InputError):
            assert all(read(text).values())
