"""The tree of a token pattern. Each node keeps its place in the pattern, so that errors point."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordglass.errors import InputError


class PatternError(InputError):
    """A fault in the stretch `at` of a pattern."""

    def __init__(self, fault: str, at: tuple[int, int]) -> None:
        super().__init__(f"At character {at[0] + 1} of the pattern: {fault}")
        self.fault, self.at = fault, at


@dataclass(frozen=True)
class Placed:
    at: tuple[int, int] = field(default=(0, 0), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Test(Placed):
    """`column="value"`, where the value is a regular expression. None is the default column."""

    column: str | None
    value: str
    flags: str = ""


@dataclass(frozen=True)
class InList(Placed):
    column: str | None
    name: str


@dataclass(frozen=True)
class Not(Placed):
    condition: Condition


@dataclass(frozen=True)
class AllOf(Placed):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf(Placed):
    conditions: tuple[Condition, ...]


Condition = Test | InList | Not | AllOf | AnyOf


@dataclass(frozen=True)
class Unit(Placed):
    """One token, or one of whatever else the pattern runs over."""

    condition: Condition


@dataclass(frozen=True)
class Chain(Placed):
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Either(Placed):
    options: tuple[Node, ...]


@dataclass(frozen=True)
class Repeat(Placed):
    item: Node
    least: int
    most: int | None
    greedy: bool = True


@dataclass(frozen=True)
class Capture(Placed):
    name: str
    item: Node


@dataclass(frozen=True)
class Edge(Placed):
    """The start of a sentence, or its end."""

    opens: bool


@dataclass(frozen=True)
class Ahead(Placed):
    """What must follow, or must not, without being part of the match."""

    item: Node
    wanted: bool


@dataclass(frozen=True)
class Behind(Placed):
    """What the one unit before must be, or must not."""

    item: Unit
    wanted: bool


Node = Unit | Chain | Either | Repeat | Capture | Edge | Ahead | Behind
SIGNS: dict[str, tuple[int, int | None]] = {"?": (0, 1), "*": (0, None), "+": (1, None)}


def walk(tree: Node | Condition) -> Iterator[Node | Condition]:
    """Give every node and condition, each before those inside it."""
    yield tree
    match tree:
        case Chain(inner) | Either(inner) | AllOf(inner) | AnyOf(inner):
            for each in inner:
                yield from walk(each)
        case Unit(only) | Not(only) | Repeat(only) | Capture(_, only) | Ahead(only) | Behind(only):
            yield from walk(only)


def written(node: Node) -> str:
    """Give text that parses as this tree."""
    match node:
        case Unit(Test(None) | InList(None) as bare):
            return _value(bare)
        case Unit(condition):
            return f"[{_condition(condition)}]"
        case Chain(items):
            return " ".join(_grouped(item, Chain, Either) for item in items)
        case Either(options):
            return " | ".join(_grouped(option, Either) for option in options)
        case Repeat(item, least, most, greedy):
            counts = f"{{{least}}}" if least == most else f"{{{least},{most or ''}}}"
            sign = next((sign for sign in SIGNS if SIGNS[sign] == (least, most)), counts)
            return _grouped(item, Chain, Either, Repeat, Capture) + sign + "?" * (not greedy)
        case Capture(name, item):
            return f"{name}:{_grouped(item, Chain, Either, Capture)}"
        case Edge(opens):
            return "<s>" if opens else "</s>"
        case Ahead(item, wanted) | Behind(item, wanted):
            sign = "<" * isinstance(node, Behind) + ("=" if wanted else "!")
            return f"(?{sign} {written(item)})"


def _grouped(node: Node, *loose: type) -> str:
    return f"({written(node)})" if isinstance(node, loose) else written(node)


def _condition(condition: Condition) -> str:
    match condition:
        case Test(column) | InList(column):
            return f"{column}={_value(condition)}" if column else _value(condition)
        case Not(Test(str(column)) | InList(str(column)) as test):
            return f"{column}!={_value(test)}"
        case Not(inner):
            return f"!({_condition(inner)})"
        case AllOf(conditions) | AnyOf(conditions):
            sign = " & " if isinstance(condition, AllOf) else " | "
            return sign.join(
                f"({_condition(each)})" if isinstance(each, AllOf | AnyOf) else _condition(each)
                for each in conditions
            )


def _value(test: Test | InList) -> str:
    if isinstance(test, InList):
        return f"@{test.name}"
    quoted = test.value.replace('"', r"\"")
    return f'"{quoted}"%{test.flags}' if test.flags else f'"{quoted}"'
