import textwrap
import zlib
from base64 import b32encode
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import InputError
from wordglass.api import Workspace, call
from wordglass.teaching.codes import Attempt, attempt_of, code_of, codes_in
from wordglass.writing import as_csv

FORMATS = Path(__file__).parent / "formats"
ATTEMPT = Attempt(["tfidf/raw"], "week 3", "Zoé 😀", {"0a1b2c3d": ["1", "", "ln(3/2)"]})
CODE = code_of(ATTEMPT)


def marked(*texts):
    submissions = [{"name": "codes", "text": text} for text in texts]
    return call(Workspace(), "teaching.mark", {"submissions": submissions})


def test_codes_of_format_1_get_the_marks_that_they_always_did():
    """The last codes have every topic of their day, so this fails if one draws other data."""
    found = marked((FORMATS / "1.codes.txt").read_text("utf-8"))
    assert "".join(as_csv(found.header, found.rows)) == (FORMATS / "1.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.lower(),
        f'Here is my code: "{CODE}". Thanks',
        "> " + "\r\n> ".join(textwrap.wrap(CODE, 30, break_on_hyphens=False)),
        "=\r\n".join(textwrap.wrap(CODE, 30, break_on_hyphens=False)),
        CODE.replace("-", "\u2011"),
        f"After the WG3-meeting, here it is: {CODE}",
    ],
)
def test_a_code_survives_the_post(text):
    assert attempt_of(text) == ATTEMPT


def test_a_code_whose_letters_end_like_the_start_of_another_is_one_code():
    assert codes_in("WG1-PDAWG4-END and WG1-PDBWG1-PDC-END") == [
        *("WG1-PDAWG4-END", "WG1-PDB", "WG1-PDC-END")
    ]


def test_a_code_that_a_reply_quotes_is_marked_once():
    code = code_of(Attempt(["tfidf/raw"], "", "Ada", {}))
    [row] = marked(f"Again: {code}\n> Here: {code.lower()}").rows
    assert row[-1] == ""


def packed(content):
    return f"WG1-{b32encode(zlib.compress(content)).decode().rstrip('=')}-END"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no answer code"),
        (CODE[:-20], "cut short"),
        (CODE[:-12] + "-END", "damaged"),
        (CODE[:40] + CODE[41:39:-1].replace("A", "B") + "A" + CODE[42:], "damaged"),
        (CODE.replace("WG1", "WG2"), "newer Wordglass"),
        (packed(b"[]"), "damaged"),
        (packed(b'{"questions": 1}'), "damaged"),
        (packed(b" " * 5_000_000), "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        attempt_of(text)


def test_answers_to_data_that_is_no_longer_drawn_are_not_marked():
    with pytest.raises(InputError, match="does not draw"):
        marked(CODE)


def test_a_class_is_marked_around_its_bad_codes():
    def code(student, questions=("tfidf/raw",)):
        return code_of(Attempt(list(questions), "", student, {}))

    others = code("Cy", ["similarity/dot"])
    found = marked(f"{code('Ada')[:50]}\n{code('Bo')},{code('bo ')}", "I forgot", others)
    assert [(row[0], row[1], row[-1][:24]) for row in found.rows] == [
        ("", "", "The answer code is damag"),
        ("Bo", 0, "This name is on more tha"),
        ("bo ", 0, "This name is on more tha"),
        ("", "", "There is no answer code."),
        ("Cy", 0, "Other questions or anoth"),
    ]


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.just("tfidf/raw"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@given(st.text(), st.integers(0, len(CODE)), st.sampled_from(list(vars(ATTEMPT))), JSON)
def test_any_code_is_marked_or_refused_clearly(text, cut, field, value):
    for code in (
        CODE[:cut] + text + CODE[cut:],
        code_of(Attempt(**vars(ATTEMPT) | {field: value})),
    ):
        with suppress(InputError):
            assert marked(code).rows
