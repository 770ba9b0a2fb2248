"""OpenDocument texts, through odfpy."""

import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from odf.opendocument import load

from wordglass.errors import InputError
from wordglass.reading.archives import unzipped_size
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.prose import prose

UNSEEN = {"annotation", "tracked-changes", "note-citation", "title", "desc", "binary-data"}
ASIDES = {"note-body", "text-box"}
GAPS = {"p": "\n\n", "h": "\n\n", "s": " ", "tab": "\t", "line-break": "\n"}


def read(file: File) -> Events:
    """Text boxes and notes follow the body, so that none breaks into a sentence."""
    unzipped_size(file)
    if b":encryption-data" in ZipFile(BytesIO(file.data)).read("META-INF/manifest.xml"):
        raise InputError(f"“{file.name}” has a password: save it without one.")
    # For broken XML odfpy prints a complaint, and goes on with the text that it had so far.
    with redirect_stdout(StringIO()) as complaints:
        bodies = [load(BytesIO(file.data)).text]
    if complaints.getvalue():
        raise InputError(f"“{file.name}” is damaged: save it again.")
    pieces: list[str] = []
    yield Done(0.9)
    for body in bodies:
        pieces += _pieces(body, bodies)
    yield prose(file, "".join(pieces))


def _pieces(element: Any, asides: list[Any]) -> Iterator[str]:
    for node in element.childNodes:
        if node.nodeType == node.TEXT_NODE:
            yield re.sub(r"[ \t\r\n]+", " ", node.data)
        elif node.nodeType == node.ELEMENT_NODE and (name := node.qname[1]) not in UNSEEN:
            if name in ASIDES:
                asides.append(node)
            else:
                yield from _pieces(node, asides)
                yield GAPS.get(name, "")
