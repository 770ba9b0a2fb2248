"""The one error that users are meant to see."""

from collections.abc import Mapping
from typing import TypeVar

Variant = TypeVar("Variant")

NO_WORDS = "The documents have no words. Add some text."
ONLY_STOP_WORDS = "Every word was removed as a stop word. Turn off “stop words” or add more text."


class InputError(ValueError):
    """The text or a setting rules out an answer. The message names the cause and the way out."""


def choose(variants: Mapping[str, Variant], name: str, kind: str) -> Variant:
    """Look a variant up by name, and list the choices if there is no such row."""
    if name not in variants:
        raise InputError(f"There is no {kind} called “{name}”: choose from {', '.join(variants)}.")
    return variants[name]
