"""What a file's path tells: whether to read it, when, and with which labels."""

import re
import unicodedata

_JUNK = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}


def is_junk(name: str) -> bool:
    """Find what systems and editors leave beside files, such as `.DS_Store` and `~$draft.docx`."""
    steps = [step for step in name.lower().split("/") if step not in (".", "..")]
    return any(step in _JUNK or step.startswith((".", "~$")) for step in steps)


def in_natural_order(name: str) -> list[str | int]:
    """A key that puts chapter 2 before chapter 10."""
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]


def folder_labels(name: str) -> dict[str, str]:
    """`folder` is the one that the file is in, `folder 2` the one around that, and so on."""
    steps = unicodedata.normalize("NFC", name).split("/")[:-1]
    folders = reversed([step for step in steps if step not in ("", ".", "..")])
    return {f"folder {n}" if n > 1 else "folder": each for n, each in enumerate(folders, 1)}
