"""Letters that a PDF's fonts name wrongly, or not at all."""

import re

from wordglass.corpus.characters import LIGATURES
from wordglass.reading.pdf.lines import Line

MOST_UNKNOWN = 0.1

# TeX's bitmap fonts name no letters, so what comes out is their places in the Cork encoding.
_CORK = dict(zip("\x10\x11\x12\x13\x14\x15\x16\x19", "“”„«»–—ı", strict=True))
_CORK |= dict(zip("\x1b\x1c\x1d\x1e\x1f", ["ff", "fi", "fl", "ffi", "ffl"], strict=True))
_CORK_LETTERS = {"ÿ": "ß", "×": "Œ", "÷": "œ"}
_has_cork_ligature = re.compile(r"[\x1b-\x1f][a-z]{2}").search
_CORK_LETTER = re.compile(r"(?<=[^\W\d])ÿ|[×÷](?=[ui])")
# Ghostscript writes the letters of a ligature, such as `fi`, with their bytes swapped.
_SWAPPED = {
    "昀昀": "ff",
    "昀椀": "fi",
    "昀氀": "fl",
    "昀케": "ffi",
    "昀툀": "ffl",
    "琀椀": "ti",
    "琀琀": "tt",
}
_SWAPPED_PAIR = re.compile("|".join(_SWAPPED))
_UNKNOWN = re.compile("[\0-\x08\x0a-\x1f\x80-\x9f\ufffd]")
_PRIVATE = re.compile("[\ue000-\uf8ff\ufffd]")
_has_lost_letter = re.compile("\ufffd[a-z]{2}").search


def respell(pages: list[list[Line]]) -> None:
    lines = [line for page in pages for line in page]
    is_cork = any(_has_cork_ligature(line.text) for line in lines)
    letters = str.maketrans(LIGATURES | (_CORK if is_cork else {}))
    for line in lines:
        text = line.text.translate(letters)
        if is_cork:
            text = _CORK_LETTER.sub(lambda match: _CORK_LETTERS[match[0]], text)
        text = _SWAPPED_PAIR.sub(lambda match: _SWAPPED[match[0]], text)
        line.text = _UNKNOWN.sub("\ufffd", text)


def is_garbled(page: list[Line]) -> bool:
    text = "".join(line.text for line in page)
    return len(_PRIVATE.findall(text)) > MOST_UNKNOWN * len(text) or bool(_has_lost_letter(text))
