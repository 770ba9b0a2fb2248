"""Word files, parsed a paragraph at a time: the whole tree of a long one does not fit in a tab."""

import re
from collections.abc import Iterator
from io import BytesIO
from string import ascii_letters
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from wordglass.errors import InputError
from wordglass.reading.archives import WORD_BODY, unzipped_size
from wordglass.reading.events import Done, Events
from wordglass.reading.file import File
from wordglass.reading.prose import prose

NOTES = ("word/footnotes.xml", "word/endnotes.xml")
# `Fallback` repeats a text box for old programs, and `pPr` lists the tab stops.
UNSEEN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "oMath", "rt"}
GAPS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# The font Symbol has Greek in place of the Latin letters, in a private range.
_GREEK = "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
SYMBOL = {0xF000 + ord(latin): greek for latin, greek in zip(ascii_letters, _GREEK, strict=True)}


def read(file: File) -> Events:
    """Text boxes and notes follow the body, so that none breaks into a sentence."""
    unzipped_size(file)
    archive = ZipFile(BytesIO(file.data))
    parts = [name for name in archive.namelist() if re.fullmatch(WORD_BODY, name)][:1]
    if not parts:
        raise InputError(f"“{file.name}” is not a Word document: save it again as .docx.")
    bodies: list[Element] = []
    boxes: list[Element] = []
    for part in parts + [name for name in NOTES if name in archive.namelist()]:
        with archive.open(part) as xml:
            for _, element in iterparse(xml):
                if element.tag.endswith("}p"):
                    text = "".join(_pieces(element, boxes))
                    element.clear()
                    element.text = text + "\n\n"
                    yield Done(xml.tell() / archive.getinfo(part).file_size)
        bodies.append(element)
    yield prose(file, "".join(piece for body in bodies + boxes for piece in _pieces(body, [])))


def _pieces(element: Element, boxes: list[Element]) -> Iterator[str]:
    for node in element:
        name = node.tag.rpartition("}")[2]
        if name in ("t", "p"):
            yield node.text or ""
        elif name == "sym":
            symbol = {key.rpartition("}")[2]: value for key, value in node.items()}
            letters = SYMBOL if symbol.get("font") == "Symbol" else {}
            yield chr(int(symbol.get("char", "20"), 16)).translate(letters)
        elif name == "txbxContent":
            boxes.append(node)
        elif name not in UNSEEN and not (name == "r" and _is_hidden(node)):
            yield GAPS.get(name, "")
            yield from _pieces(node, boxes)


def _is_hidden(run: Element) -> bool:
    flags = (flag for formats in run[:1] for flag in formats if flag.tag.endswith("}vanish"))
    return any({"0", "false", "off"}.isdisjoint(flag.attrib.values()) for flag in flags)
