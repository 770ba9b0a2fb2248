import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass import Corpus, InputError
from wordglass.extraction.cascade import extract
from wordglass.extraction.keys import Answer, read_key
from wordglass.extraction.scoring import score

TEXT = "Rebels bombed a bank, a U.S. school and a bus. The mill closed. Rebels killed the mayor."


def scored(*slots, text=TEXT, **record):
    result = extract(Corpus.from_text(text))
    key = read_key(json.dumps({"templates": [{"slots": each} for each in slots], **record}))
    return score(result.reports, result.rules, key)


def test_fills_match_any_form_ignoring_case_punctuation_and_articles():
    [target] = scored(
        {"target": ['"BRANCH" / "THE BANK"', '"us school"', '"mill"', '"farm"']}
    ).slots
    assert (target.right, target.found, target.wanted) == (2, 3, 4)
    assert (target.precision, target.recall, target.f) == pytest.approx((2 / 3, 1 / 2, 4 / 7))
    assert [target.working(each).value for each in ("precision", "recall", "f")] == [
        target.precision,
        target.recall,
        target.f,
    ]
    assert [TEXT[each.start : each.end] for each in target.false_fills] == ["bus"]
    mill, farm = target.misses
    assert (TEXT[mill.start : mill.end], farm.text, farm.start) == ("mill", "farm", None)


def test_an_answer_is_matched_once():
    text = "Rebels bombed a bank on 3 May 1989. On 7 May 1989, rebels bombed a bank."
    [target] = scored({"target": ['"bank"']}, text=text).slots
    assert (target.right, target.found, target.wanted) == (1, 2, 1)


def test_an_optional_answer_counts_only_if_it_is_found():
    [target] = scored({"PHYS TGT: ID": ['? "BANK"', '? "MILL"', "-"]}).slots
    assert (target.right, target.wanted) == (1, 1)


def test_an_effect_must_be_on_the_right_victim():
    assert scored({"human_effect": ['DEATH: "MAYOR"']}).total.right == 1
    assert scored({"human_effect": ['DEATH: "JUDGE"']}).total.right == 0


def test_roles_are_micro_averaged():
    roles = [{"incident_type": "bombing", "Target": [["bus"], ["mill"]], "PerpInd": [["rebels"]]}]
    total = scored(role_templates=roles).role_total
    assert (total.right, total.found, total.wanted) == (2, 4, 3)


def test_what_is_written_reads_back_as_a_perfect_key():
    text = f'LIMA, 3 MAY 89 (AP) -- {TEXT} Rebels kidnapped Judge Ana Ruiz and burned "Sol" shops.'
    result = extract(Corpus.from_texts([text, "Nothing happened."]))
    key = read_key("\r\n".join(map(json.dumps, result.records())))
    scores = score(result.reports, result.rules, key)
    assert (scores.total.f, scores.role_total.f) == (1, 1)


def test_key_lines_are_read_as_muc_writes_them():
    lines = ["PERU: LIMA (CITY)", '? INJURY / DEATH: "A: B" / "C"', "*"]
    [record] = read_key(json.dumps([{"templates": [{"slots": {"x": lines}}]}], indent=2)).values()
    assert record.slots["x"] == [
        Answer(("PERU: LIMA (CITY)",)),
        Answer(("INJURY", "DEATH"), ("A: B", "C"), optional=True),
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" ", "is empty"),
        ('{"templates": []}\n{"id": ', "Line 2 of the answer key is not JSON"),
        ('{"id": "a", "text": "b"}', "Line 1 of the answer key is not like"),
        ('{"id": 1, "templates": []}' * 2, "two records"),
    ],
)
def test_a_bad_key_is_refused(text, problem):
    with pytest.raises(InputError, match=problem):
        read_key(text)


NAMES = st.sampled_from(["id", "templates", "role_templates", "slots", "target", "Target"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text('a"\\/:?- ', max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(VALUES.map(json.dumps) | st.text('{}[]":,id1 \n', max_size=12))
def test_any_text_is_a_key_or_an_input_error(text):
    try:
        key = read_key(text)
    except InputError:
        return
    assert all(each.forms for record in key.values() for a in record.slots.values() for each in a)
