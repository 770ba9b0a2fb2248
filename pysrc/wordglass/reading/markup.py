"""HTML and Markdown, as the text that a reader would see."""

import re
import warnings
from collections.abc import Iterable
from typing import Any

from wordglass.errors import InputError
from wordglass.reading.events import Document, Events
from wordglass.reading.file import File

UNSEEN = {"title", "script", "style", "template", "noscript", "svg", "nav", "rt", "rp", "select"}
BLOCKS = """
    address article aside blockquote body caption dd details div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table tr ul
""".split()  # noqa: SIM905
GAPS = dict.fromkeys(BLOCKS, "\n\n") | {"td": " ", "th": " "}

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n(---|\.\.\.)\n", re.DOTALL)
_FOOTNOTE_MARK = re.compile(r"^\[\^[^\]\s]+\]: *|\[\^[^\]\s]+\]", re.MULTILINE)
_SPACES = re.compile(r"[ \t\r\n\f]+")


def read_html(file: File) -> Events:
    yield prose(file, text_of(file.text))


def read_markdown(file: File) -> Events:
    from markdown_it import MarkdownIt

    source = _FOOTNOTE_MARK.sub("", _FRONT_MATTER.sub("", file.text))
    html = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    yield prose(file, text_of(html.render(source)))


def prose(file: File, text: str) -> Document:
    """Tidy a converted text: no spaces around lines, and one blank line between paragraphs."""
    lines = "\n".join(line.strip() for line in text.split("\n"))
    if not (tidy := re.sub(r"\n{3,}", "\n\n", lines).strip()):
        raise InputError(f"“{file.name}” has no text in it.")
    return Document(file.name, tidy)


def text_of(html: str, marks: Iterable[str] = ()) -> str:
    """Links whose addresses start with one of `marks` are left out."""
    from bs4 import BeautifulSoup, Tag
    from bs4.element import PreformattedString

    with warnings.catch_warnings(action="ignore"):  # Of XHTML, or a text that looks like a URL.
        soup = BeautifulSoup(html, "html.parser")
    marks, pieces = tuple(marks), []
    # Unclosed tags nest too deep for recursion.
    stack: list[tuple[Any, bool]] = [(soup, False)]
    while stack:
        node, verbatim = stack.pop()
        if not isinstance(node, Tag):
            if not isinstance(node, PreformattedString):  # Comments and declarations.
                pieces.append(node if verbatim else _SPACES.sub(" ", node))
        elif node.name == "br":
            pieces.append("\n")
        elif not (
            node.name in UNSEEN
            or node.has_attr("hidden")
            or str(node.get("href", "")).startswith(marks)
        ):
            gap = GAPS.get(node.name, "")
            pieces.append(gap)
            stack.append((gap, True))
            stack += ((child, verbatim or node.name == "pre") for child in reversed(node.contents))
    return re.sub(" {2,}", " ", "".join(pieces))
