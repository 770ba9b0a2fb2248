"""The one error that users are meant to see."""

from collections.abc import Mapping
from typing import TypeVar

Variant = TypeVar("Variant")


class InputError(ValueError):
    """The text or a setting rules out an answer. The message names the cause and the way out."""


def choose(variants: Mapping[str, Variant], name: str, kind: str) -> Variant:
    """Look a variant up by name, and list the choices if there is no such row."""
    if name not in variants:
        raise InputError(f"There is no {kind} called “{name}”: choose from {', '.join(variants)}.")
    return variants[name]
