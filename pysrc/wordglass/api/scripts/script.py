"""A script as it is being written: its imports, and its statements in cells."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from inspect import ismethod, signature
from itertools import count
from typing import Any

import wordglass
from wordglass.api.scripts.literals import Code, Group, laid_out, literal
from wordglass.display import Table

CORPUS = Code("corpus")


@dataclass
class ScriptCell:
    statements: list[str] = field(default_factory=list)
    shown: Code | None = None
    """What a script prints, and what a notebook's cell ends with."""

    def source(self, *, printed: bool) -> str:
        if self.shown is None:
            return "\n".join(self.statements)
        shown = Group("print(", [("", self.shown)], ")") if printed else self.shown
        return "\n".join([*self.statements, laid_out(shown)])


class Script:
    def __init__(self, sharing: "Script | None" = None) -> None:
        """`sharing` is another part of the same script, whose imports this one adds to."""
        self.cells = [ScriptCell()]
        self._imports: dict[str, set[str]] = sharing._imports if sharing else {}
        self._names: dict[Code, Code] = {}

    def imported(self, thing: Any) -> Code:
        """Import a function or class, from the top of the package if it is there."""
        name = thing.__name__
        is_exported = name in wordglass.__all__ and getattr(wordglass, name) is thing
        # Some of the standard library's classes are defined in private modules.
        module = "wordglass" if is_exported else thing.__module__.partition("._")[0]
        self._imports.setdefault(module, set()).add(name)
        return Code(name)

    def imports(self) -> str:
        return "\n".join(
            f"from {module} import {', '.join(sorted(names))}"
            for module, names in sorted(self._imports.items())
        )

    def call(self, function: Callable[..., object], /, *given: object, **named: object) -> Code:
        """Write a call, less the keywords at their defaults. A method is given its object."""
        parameters = signature(function).parameters
        signature(function).bind(*given, **named)
        if ismethod(function):
            opening = f"{self.imported(function.__self__)}.{function.__name__}("
        elif "." in function.__qualname__:
            owner, *rest = given
            opening, given = f"{owner}.{function.__name__}(", tuple(rest)
        else:
            opening = f"{self.imported(function)}("
        arguments = [("", self.value(value)) for value in given] + [
            (f"{name}=", self.value(value))
            for name, value in named.items()
            if name not in parameters or not _is_default(value, parameters[name].default)
        ]
        return Group(opening, arguments, ")")

    def value(self, value: object) -> Code:
        """Write a literal, or for a dataclass the call that makes it."""
        if isinstance(value, list | tuple):
            return literal([self.value(item) for item in value])
        if isinstance(value, Code) or not is_dataclass(value):
            return literal(value)
        defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(value)
            if each.init
        }
        own = {name: getattr(value, name) for name in defaults}
        return self.call(type(value), **{k: v for k, v in own.items() if v != defaults[k]})

    def let(self, name: str, value: object) -> Code:
        """Name a value. One that has a name already keeps it, so writers can work apart."""
        code = self.value(value)
        if code not in self._names:
            taken = {*map(str, self._names.values()), *set().union(*self._imports.values())}
            numbered = (f"{name}_{number}" if number > 1 else name for number in count(1))
            self._names[code] = Code(next(each for each in numbered if each not in taken))
            self.add(laid_out(code, f"{self._names[code]} = "))
        return self._names[code]

    def add(self, statement: str) -> None:
        """Add source as it is, once. Users' text must have gone through `value` or `let`."""
        if not any(statement in cell.statements for cell in self.cells):
            self.cells[-1].statements.append(statement)

    def show(self, code: Code) -> None:
        self.cells[-1].shown = code
        self.cells.append(ScriptCell())

    def show_table(self, header: list[str] | Code, row: str, *loops: str) -> None:
        """Show a table whose rows come from a comprehension."""
        lines = "".join(f"    {line}\n" for line in (row, *loops))
        rows = self.let("rows", Code(f"[\n{lines}]"))
        self.show(self.call(Table, header, rows))


def _is_default(value: object, default: object) -> bool:
    """An empty list stands for a default that is empty in another way."""
    return not default if value in ([], {}) else value == default
