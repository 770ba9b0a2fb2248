"""HTML and Markdown, as the text that a reader would see."""

import re
import warnings
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from wordglass.reading.events import Events
from wordglass.reading.file import File
from wordglass.reading.prose import prose

UNSEEN = {"title", "script", "style", "template", "noscript", "svg", "nav", "rt", "rp", "select"}
BLOCKS = """
    address article aside blockquote body caption dd details div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table tr ul
""".split()  # noqa: SIM905
GAPS = dict.fromkeys(BLOCKS, "\n\n") | {"td": " ", "th": " "}

_FRONT_MATTER = re.compile(r"\A\s*---\s*\n[\w-]+:.*?\n(---|\.\.\.)[ \t]*\n", re.DOTALL)
_FOOTNOTE_MARK = re.compile(r"^\[\^[^\]\s]+\]: *|\[\^[^\]\s]+\]", re.MULTILINE)
# As Word, LibreOffice, Pandoc and Wikipedia write them.
_leads_to_note = re.compile(r"#(_ftn|_edn|sd(foot|end)note|fn(ref)?\d|cite_(note|ref))").match
_SPACES = re.compile(r"[ \t\r\n\f]+")


def read_html(file: File) -> Events:
    yield prose(file, _text_of(file.text))


def read_markdown(file: File) -> Events:
    from markdown_it import MarkdownIt

    source = _FOOTNOTE_MARK.sub("", _FRONT_MATTER.sub("", file.text))
    html = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    yield prose(file, _text_of(html.render(source)))


def _text_of(html: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # Of XHTML, or a text that looks like a URL.
        soup = BeautifulSoup(html, "html.parser")
    pieces = []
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
            node.name in UNSEEN or node.has_attr("hidden") or _leads_to_note(str(node.get("href")))
        ):
            gap = GAPS.get(node.name, "")
            pieces.append(gap)
            stack.append((gap, True))
            stack += ((child, verbatim or node.name == "pre") for child in reversed(node.contents))
    return "".join(pieces)
