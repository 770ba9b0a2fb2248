"""RTF, through striprtf."""

import re

from striprtf.striprtf import rtf_to_text

from wordglass.errors import InputError
from wordglass.reading.events import Events
from wordglass.reading.file import File
from wordglass.reading.prose import prose

_GROUPS = re.compile(r"(?P<note>\{(?:\\\*)?\\footnote(?![a-z]) ?)|\\.|[{}]", re.DOTALL)
_PARAGRAPH = re.compile(r"\\\\|(?P<end>\\par(?![a-z]) ?|\\\r?\n)")
# A group whose opening formats say that its text is deleted or hidden.
_UNSEEN = re.compile(r"(?<!\\)\{(?!\\rtf)(?=(?:\\[a-z]+-?\d*\s*)*?\\(?:deleted|v)(?![a-z0]))")
# striprtf would go through a picture's digits one by one, and write a link's address after it.
_UNWANTED = re.compile(r'(?<=\s)[0-9a-f\r\n]{1000,}|HYPERLINK(?=\s")')


def read(file: File) -> Events:
    source = file.data.decode("cp1252", "replace")
    if "{\\rtf" not in source[:10]:
        raise InputError(f"“{file.name}” is not RTF: give it the suffix of its real format.")
    source = _UNSEEN.sub(r"{\\*", _notes_last(_UNWANTED.sub("", source)))
    source = _PARAGRAPH.sub(lambda match: r"\par\par " if match["end"] else match[0], source)
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # striprtf leaves an emoji as its two halves.
    yield prose(file, text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _notes_last(source: str) -> str:
    """striprtf drops footnotes, so make them the last paragraphs."""
    body, notes, depth, start = [], [], 0, 0
    for match in _GROUPS.finditer(source) if "\\footnote" in source else ():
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
