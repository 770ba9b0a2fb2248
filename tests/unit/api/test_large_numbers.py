"""A link can hold any safe integer, and in WebAssembly an index has only 32 bits."""

import json

import pytest

from tests.hostile.asking import all_questions, ask, changes, load, shape_of
from tests.hostile.corpora import PLAIN

QUESTIONS = all_questions(PLAIN[1])


@pytest.mark.parametrize("operation", QUESTIONS)
def test_a_huge_number_in_any_place_gives_a_result_or_a_reason(operation):
    load(PLAIN[0])
    for asked in changes(shape_of(operation), QUESTIONS[operation]):
        if any(str(number) in json.dumps(asked) for number in (2**31 - 1, 2**53)):
            assert ask(operation, asked).keys() & {"result", "error"}, asked
