"""The last step of every reader of marked-up text."""

import re

from wordglass.errors import InputError
from wordglass.reading.events import Document
from wordglass.reading.file import File


def prose(file: File, text: str) -> Document:
    """Tidy a converted text: single spaces, and one blank line between paragraphs."""
    lines = "\n".join(line.strip() for line in re.sub("  +", " ", text).split("\n"))
    if not (tidy := re.sub(r"\n\n\n+", "\n\n", lines).strip()):
        raise InputError(f"“{file.name}” has no text in it.")
    return Document(file.name, tidy)
