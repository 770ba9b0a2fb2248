"""Named parts: models and libraries that a browser fetches only when they are first used."""

# An installed package has every part. A host that ships fewer lists the missing ones here.
absent: set[str] = set()


class MissingPartError(LookupError):
    """The host must install the named part and ask again."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The part “{name}” is not installed.")
        self.name = name


def require(name: str) -> None:
    if name in absent:
        raise MissingPartError(name)
