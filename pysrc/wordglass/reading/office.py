"""Word processors' files. Footnotes follow the text, so that none breaks into a sentence."""

import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from typing import Any

from wordglass.errors import InputError
from wordglass.reading.archives import unzipped_size
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.markup import prose, text_of

_ODT_UNSEEN = {"annotation", "tracked-changes", "note-citation", "desc", "binary-data"}
_ODT_GAPS = {"p": "\n\n", "h": "\n\n", "s": " ", "tab": "\t", "line-break": "\n"}
_RTF_GROUPS = re.compile(r"(?P<note>\{(?:\\\*)?\\footnote(?![a-z]) ?)|\\.|[{}]", re.DOTALL)
_RTF_PARAGRAPH = re.compile(r"\\\\|(?P<end>\\par(?![a-z]) ?|\\\r?\n)")


def read_docx(file: File) -> Events:
    import mammoth

    unzipped_size(file)
    no_images = mammoth.images.img_element(lambda image: {})
    html = mammoth.convert_to_html(BytesIO(file.data), convert_image=no_images).value
    yield Done(0.7)
    yield prose(file, text_of(html, marks=("#footnote-", "#endnote-")))


def read_odt(file: File) -> Events:
    from odf.opendocument import load

    unzipped_size(file)
    # For broken XML odfpy prints a complaint, and goes on with the text that it had so far.
    with redirect_stdout(StringIO()) as complaints:
        bodies = [load(BytesIO(file.data)).text]
    if complaints.getvalue():
        raise InputError(f"“{file.name}” is damaged: save it again.")
    pieces: list[str] = []
    yield Done(0.9)
    for body in bodies:
        pieces += _odt_pieces(body, bodies)
    yield prose(file, "".join(pieces))


def _odt_pieces(element: Any, notes: list[Any]) -> Iterator[str]:
    for node in element.childNodes:
        if node.nodeType == node.TEXT_NODE:
            yield re.sub(r"[ \t\r\n]+", " ", node.data)
        elif node.nodeType == node.ELEMENT_NODE and (name := node.qname[1]) not in _ODT_UNSEEN:
            if name == "note-body":
                notes.append(node)
            else:
                yield from _odt_pieces(node, notes)
                yield _ODT_GAPS.get(name, "")


def read_rtf(file: File) -> Events:
    from striprtf.striprtf import rtf_to_text

    source = file.data.decode("cp1252", "replace")
    if "{\\rtf" not in source[:10]:
        raise InputError(f"“{file.name}” is not RTF: give it the suffix of its real format.")
    source = _RTF_PARAGRAPH.sub(lambda m: r"\par\par " if m["end"] else m[0], _notes_last(source))
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # striprtf leaves an emoji as its two halves.
    yield prose(file, text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _notes_last(source: str) -> str:
    """striprtf drops footnotes, so make them the last paragraphs."""
    body, notes, depth, start = [], [], 0, 0
    for match in _RTF_GROUPS.finditer(source) if "\\footnote" in source else ():
        if depth:
            depth += (match[0][0] == "{") - (match[0] == "}")
            if not depth:
                notes.append("\\par {" + source[start : match.end()])
                start = match.end()
        elif match["note"]:
            body.append(source[start : match.start()] + "{}")
            depth, start = 1, match.end()
    rest, brace, _ = source[start:].rpartition("}")
    return "".join([*body, rest, *notes, brace]) if notes else source
