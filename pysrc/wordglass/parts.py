"""Named parts: models and libraries that a browser fetches only when they are first used."""

from collections.abc import Callable

# An installed package has every part. A host that ships fewer lists the missing ones here.
absent: set[str] = set()
fetchers: list[Callable[[str], None]] = []
"""A host that can install a part while the caller waits puts a function here."""


class MissingPartError(LookupError):
    """The host must install the named part and ask again."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The part “{name}” is not installed.")
        self.name = name


def require(name: str) -> None:
    for fetch in fetchers if name in absent else ():
        fetch(name)
    if name in absent:
        raise MissingPartError(name)
