from __future__ import annotations

from dataclasses import dataclass, field, make_dataclass
from typing import Literal

import pytest

from tools.site.typescript import declarations


@dataclass
class Query:
    text: str
    order: Literal["up", "down"] = "up"


@dataclass
class Tree:
    values: list[float | None]
    query: Query
    children: tuple[Tree, ...] = ()
    spans: dict[str, tuple[int, int]] = field(default_factory=dict)


def grow(workspace, parameters: Query) -> Tree:
    return Tree([], parameters)


def test_a_default_makes_a_field_optional_only_in_what_the_page_sends():
    assert declarations({"tree.grow": grow}).split("\n\n")[1:] == [
        'export interface Query {\n  text: string;\n  order?: "up" | "down";\n}',
        "export interface Tree {\n"
        "  values: (number | null)[];\n"
        "  query: Query;\n"
        "  children: Tree[];\n"
        "  spans: Record<string, [number, number]>;\n"
        "}",
        'export interface Operations {\n  "tree.grow": { parameters: Query; result: Tree };\n}\n',
    ]


def test_two_classes_of_one_name_are_refused():
    with pytest.raises(TypeError, match="different names"):
        declarations({"tree.grow": grow}, received=[make_dataclass("Tree", [])])


def test_a_type_that_json_lacks_is_refused():
    with pytest.raises(TypeError, match="no form in JSON"):
        declarations({}, received=[make_dataclass("Bag", [("words", set[str])])])
