"""Values and calls as Python source. Users' text only ever stands in a string literal."""

from collections.abc import Iterable
from dataclasses import dataclass

WIDTH = 88
INDENT = "    "


@dataclass(frozen=True)
class Code:
    """Source that is written as it is, unlike a `str`."""

    text: str

    def __str__(self) -> str:
        return self.text

    def dot(self, name: str) -> "Code":
        return Code(f"{self}.{name}")


@dataclass(frozen=True, init=False)
class Group(Code):
    """Items between brackets, which go one to a line when they do not fit on one."""

    opening: str
    items: tuple[tuple[str, Code], ...]
    closing: str

    def __init__(self, opening: str, items: Iterable[tuple[str, Code]], closing: str) -> None:
        items = tuple(items)
        text = opening + ", ".join(f"{label}{item}" for label, item in items) + closing
        vars(self).update(text=text, opening=opening, items=items, closing=closing)


def laid_out(code: Code, before: str = "", indent: str = "") -> str:
    line = f"{indent}{before}{code}"
    if not isinstance(code, Group) or not code.items or (len(line) < WIDTH and "\n" not in line):
        return line
    items = (laid_out(item, label, indent + INDENT) + ",\n" for label, item in code.items)
    return f"{indent}{before}{code.opening}\n{''.join(items)}{indent}{code.closing}"


def literal(value: object) -> Code:
    match value:
        case Code():
            return value
        case str():
            return Code(_string(value))
        case list() | tuple():
            return Group("[", (("", literal(item)) for item in value), "]")
        case dict():
            return Group("{", ((f"{literal(k)}: ", literal(v)) for k, v in value.items()), "}")
        case range():
            return Code(f"range({value.start}, {value.stop})".replace("(0, ", "("))
        case None | int() | float():
            return Code(repr(value))
    raise TypeError(f"A script cannot hold a {type(value).__name__}.")


def _string(text: str) -> str:
    """Several lines stay several lines. What cannot be seen is escaped."""

    def escaped(line: str) -> str:
        # With both kinds of quote in it, `repr` escapes the single ones and leaves the double.
        return repr(f"'\"{line}")[4:-1].replace("\\'", "'").replace('"', '\\"')

    if "\n" not in text.strip("\n"):
        return f'"{escaped(text)}"'
    return '"""\\\n' + "\n".join(map(escaped, text.split("\n"))) + '"""'
