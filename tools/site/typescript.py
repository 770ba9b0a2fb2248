"""TypeScript declarations for the operations and the dataclasses that they take and return."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

SCALARS: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


def declarations(
    operations: Mapping[str, Callable[..., object]],
    sent: Iterable[type] = (),
    received: Iterable[type] = (),
) -> str:
    """A module with `Operations` and an interface for each dataclass that is reached.

    The page may leave out a field with a default from what it sends; Python returns every field.
    """
    signatures = {name: _signature(operation) for name, operation in operations.items()}
    inputs = _reached([*sent, *(parameters for parameters, _ in signatures.values())])
    outputs = _reached([*received, *(result for _, result in signatures.values())])

    named: dict[str, type] = {}
    for cls in inputs | outputs:
        if named.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"{cls} and {named[cls.__name__]} need different names.")

    rows = (
        f"{json.dumps(name)}: {{ parameters: {_type(parameters)}; result: {_type(result)} }}"
        for name, (parameters, result) in signatures.items()
    )
    blocks = [
        "// Generated from wordglass.api by the build. Do not edit.\n",
        *(_interface(name, _members(named[name], named[name] in inputs)) for name in sorted(named)),
        _interface("Operations", rows),
    ]
    return "\n".join(blocks)


def _signature(operation: Callable[..., object]) -> tuple[object, object]:
    _, parameters = inspect.signature(operation).parameters
    hints = get_type_hints(operation)
    return hints[parameters], hints["return"]


def _reached(hints: list[object]) -> set[type]:
    found: set[type] = set()
    while hints:
        hint = hints.pop()
        hints.extend(get_args(hint))
        if isinstance(hint, type) and is_dataclass(hint) and hint not in found:
            found.add(hint)
            hints.extend(_field_hints(hint).values())
    return found


def _field_hints(cls: type) -> dict[str, object]:
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls)}


def _members(cls: type, is_input: bool) -> Iterable[str]:
    hints = _field_hints(cls)
    for field in fields(cls):
        has_default = field.default is not MISSING or field.default_factory is not MISSING
        yield f"{field.name}{'?' if is_input and has_default else ''}: {_type(hints[field.name])}"


def _interface(name: str, members: Iterable[str]) -> str:
    body = "".join(f"  {member};\n" for member in members)
    return f"export interface {name} {{\n{body}}}\n"


def _type(hint: object) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_type, arguments)))
    if origin in (list, Sequence) or (origin is tuple and arguments[-1] is Ellipsis):
        item = _type(arguments[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(_type, arguments))}]"
    if origin in (dict, Mapping) and arguments[0] is str:
        return f"Record<string, {_type(arguments[1])}>"
    if isinstance(hint, type) and is_dataclass(hint):
        return hint.__name__
    if hint in SCALARS:
        return SCALARS[hint]
    raise TypeError(f"{hint} has no form in JSON, so an operation cannot take or return it.")
