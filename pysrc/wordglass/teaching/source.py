"""The Python behind the steps of a working."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from textwrap import dedent

from wordglass.parts import require
from wordglass.working import Applied, Origin, Step

PACKAGE = Path(__file__).parents[1]
# The page runs bytecode. A .py beside it would be compiled in its place, so they have other names.
SUFFIX = ".py" if __file__.endswith(".py") and Path(__file__).exists() else ".source"


@dataclass(frozen=True)
class Excerpt:
    path: str
    line: int
    code: str


@dataclass(frozen=True)
class StepSource:
    steps: list[str]
    """The names of the steps that this code works out."""
    excerpts: list[Excerpt]


def source_of(*workings: Step) -> list[StepSource]:
    """Give the code of the last step, and then that of the steps before it."""
    require("source")
    found: dict[tuple[Excerpt, ...], dict[str, None]] = {}
    for working in workings:
        for step in _downwards(working):
            if step is working or step.formula or step.breakdown:
                found.setdefault(_excerpts(step.origin), {})[step.name] = None
    return [StepSource(list(names), list(excerpts)) for excerpts, names in found.items()]


def _downwards(step: Step) -> Iterator[Step]:
    yield step
    for each in step.inputs:
        yield from _downwards(each)


@cache
def _excerpts(origin: Origin) -> tuple[Excerpt, ...]:
    """A formula comes with the functions that it calls. Any other step is made in a function."""
    if not isinstance(origin, Applied):
        return (_around(origin.module, origin.line, ast.FunctionDef)[0],)
    seen, places = set(), [_around(origin.module, origin.line, ast.Call)]
    for _, module, node in places:
        for name in (each.id for each in ast.walk(node) if isinstance(each, ast.Name)):
            used = vars(import_module(module)).get(name)
            is_ours = inspect.isfunction(used) and used.__module__.startswith("wordglass.")
            if is_ours and used and used not in seen:
                seen.add(used)
                line = used.__code__.co_firstlineno
                places.append(_around(used.__module__, line, ast.FunctionDef))
    return tuple(excerpt for excerpt, _, _ in places)


def _around(module: str, line: int, kind: type[ast.AST]) -> tuple[Excerpt, str, ast.AST]:
    """Find the smallest function, or making of a formula, that a line is in."""
    lines, tree = _parsed(module)
    holding = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.Call) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    fitting = [
        node
        for node in holding
        if isinstance(node, kind)
        and (not isinstance(node, ast.Call) or ast.unparse(node.func) == "Formula")
    ]
    node = (fitting or holding[:1])[-1]
    code = dedent("\n".join(lines[node.lineno - 1 : node.end_lineno]))
    return Excerpt(f"{module.replace('.', '/')}.py", node.lineno, code), module, node


@cache
def _parsed(module: str) -> tuple[list[str], ast.Module]:
    path = PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(SUFFIX)
    # The part `source` has only that of the code which the page starts with.
    if not path.exists():
        require("source-of-methods")
    text = path.read_text("utf-8")
    return text.split("\n"), ast.parse(text)
