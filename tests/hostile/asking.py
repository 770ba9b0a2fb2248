"""Ask the door as the page does, and make up parameters of the right types."""

import dataclasses
import json
import re
import types
import typing
import warnings
from functools import cache

from tools.workload import on_the_corpus, on_their_own
from wordglass.api import handle, operation_named

INTEGERS = [-1, 0, 1, 2, 3, 7, 1000, 2**31 - 1, 2**31, 2**53, -(2**53)]
FLOATS = [-1, 0, 1e-320, 1e-9, 0.5, 1, 1000, 1e308]
TEXTS = [
    *(
        "",
        " ",
        "1",
        "2-1",
        "9" * 5000,
        "²",
        "a",
        "red",
        "fish",
        "red fish",
        "the",
        "unseen",
        "kind",
    ),
    *(
        "NOUN",
        "<s>",
        "(",
        "*",
        "\\",
        '"',
        "\0",
        "\ud800",
        "😀",
        "İ",
        "\u0301",
        "a\n\nb",
        "$x {0} %s",
    ),
]


def ask(operation, parameters, update=None, workspace="hostile"):
    """Give the response, which is JSON without NaN. A warning from numpy is a failure too."""
    request = {"workspace": workspace, "revision": 1, "operation": operation, "update": update}
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        while "progress" in (
            response := json.loads(handle(json.dumps(request | {"parameters": parameters})))
        ):
            request["update"] = None
    return response


def load(update, workspace="hostile"):
    ask("close", {}, workspace=workspace)
    return ask("outline", {}, update, workspace)


def questions(words):
    return {name: each for job in on_the_corpus(words).values() for name, each in job.items()}


def all_questions(words):
    return questions(words) | on_their_own()


@cache
def fields_of(shape):
    hints = typing.get_type_hints(shape)
    return {field.name: hints[field.name] for field in dataclasses.fields(shape) if field.init}


def shape_of(operation):
    return list(operation_named(operation).__annotations__.values())[1]


def changes(shape, value=None):
    """Yield values of a type, each of which differs from `value` in one place."""
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if dataclasses.is_dataclass(shape):
        value = value or simplest(shape)
        for name, kind in fields_of(shape).items():
            yield from (value | {name: each} for each in changes(kind, value.get(name)))
    elif origin in (types.UnionType, typing.Union):
        for each in arguments:
            yield from changes(each, value)
    elif origin is typing.Literal:
        yield from arguments
    elif origin is list:
        first, *rest = value or [simplest(arguments[0])]
        yield from ([], [first], [first] * 2, [first] * 5)
        yield from ([each, *rest] for each in changes(arguments[0], first))
    elif origin is dict:
        yield {}
        if arguments[1] is not typing.Any:
            key, held = next(iter((value or {"0": simplest(arguments[1])}).items()))
            yield from ({each: held} for each in TEXTS)
            yield from ({key: each} for each in changes(arguments[1], held))
    else:
        yield from {int: INTEGERS, float: FLOATS, str: TEXTS, bool: [False, True]}.get(
            shape, [None]
        )


def simplest(shape):
    if dataclasses.is_dataclass(shape):
        return {
            field.name: simplest(fields_of(shape)[field.name])
            for field in dataclasses.fields(shape)
            if field.default is field.default_factory is dataclasses.MISSING
        }
    return {int: 0, str: "1"}.get(shape, next(changes(shape)))


def choices_in(response):
    """An unknown name is answered with the known ones, which are then worth trying."""
    listed = re.search(r"“unseen”: choose from (.*)\.$", response.get("error", ""))
    return listed[1].split(", ") if listed else []


def with_choice(parameters, choice):
    return json.loads(json.dumps(parameters).replace('"unseen"', json.dumps(choice)))
