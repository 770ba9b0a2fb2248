"""Links and lessons can carry any text and any parameters: each gets a result or a sentence."""

import random

import pytest

from tests.hostile.asking import (
    all_questions,
    ask,
    changes,
    choices_in,
    load,
    questions,
    shape_of,
    with_choice,
)
from tests.hostile.corpora import HOSTILE, PLAIN
from tools.site.catalogue import catalogue
from wordglass.api import operation_names

TRIES = 16
TABLES = catalogue()["tables"]
QUESTIONS = all_questions(PLAIN[1])


def check(operation, parameters):
    response = ask(operation, parameters)
    assert "result" in response or " " in response["error"], (operation, parameters)
    return response


def check_with_what_is_made_of_it(operation, parameters):
    question = {"operation": operation, "parameters": parameters}
    result = check(operation, parameters).get("result") or {}
    check("scripts.view", {"questions": [question]})
    for name, source, _ in TABLES:
        if source == operation:
            check("export.table", {"table": name, "parameters": parameters})
    if "derivations" in result:
        check("export.working", question)


def test_the_workload_has_a_question_for_every_operation():
    assert sorted(QUESTIONS) == sorted(operation_names())


def test_ordinary_text_answers_the_questions():
    load(PLAIN[0])
    refused = {name for name, asked in QUESTIONS.items() if "error" in ask(name, asked)}
    assert refused == {"extract.name", "patterns.tree", "teaching.resume", "teaching.mark"}


@pytest.mark.parametrize("name", HOSTILE)
def test_any_corpus_gives_a_result_or_a_reason(name):
    update, words = HOSTILE[name]
    assert "result" in load(update)
    for question in questions(words).items():
        check_with_what_is_made_of_it(*question)


@pytest.mark.parametrize("operation", QUESTIONS)
def test_any_parameters_give_a_result_or_a_reason(operation):
    """Changes that are accepted pile up, so that later tries meet several at once."""
    load(PLAIN[0])
    chance, usual = random.Random(operation), QUESTIONS[operation]
    tries, accepted = list(changes(shape_of(operation), usual)), usual
    for changed in chance.sample(tries, min(TRIES, len(tries))):
        asked = accepted | {key: value for key, value in changed.items() if usual.get(key) != value}
        response = check(operation, asked)
        if choices := choices_in(response):
            response = check(operation, asked := with_choice(asked, chance.choice(choices)))
        accepted = asked if "result" in response else accepted


@pytest.mark.parametrize("name", ["tagged", "trees"])
@pytest.mark.parametrize(
    "value", [None, 5, "x", [], [-1], [[9, 0, "X"]], ["("], [{"a": 5}]], ids=str
)
def test_damaged_annotations_give_a_result_or_a_reason(name, value):
    update, words = HOSTILE[name]
    [document] = update["documents"]
    asked = all_questions(words)
    for key in [
        "tokens",
        "gaps",
        "sentences",
        "words",
        "tags",
        "names",
        "trees",
        "comments",
        "pages",
    ]:
        damaged = document | {"annotations": document["annotations"] | {key: value}}
        load(update | {"documents": [damaged]})
        for operation in ["outline", "tags", "patterns.captures", "patterns.tree", "extract.names"]:
            check(operation, asked[operation])
