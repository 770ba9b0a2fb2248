"""Bracketed trees, as the Penn Treebank or a lecturer writes them."""

import re
from collections.abc import Iterator

from wordglass.annotated.sentences import Sentence, Token
from wordglass.corpus.characters import normalise
from wordglass.corpus.imported import NO_TAG
from wordglass.errors import InputError

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
TRACE = "-NONE-"

PIECE = re.compile(
    r"\(\s*(?P<tag>[^\s()]+)\s+(?P<word>[^\s()]+)\s*\)|(?P<open>\(\s*[^\s()]*)|\)|(?P<bare>[^\s()]+)"
)


def sentences(name: str, text: str) -> Iterator[Sentence]:
    """A word that is alone in its brackets has their label for its tag."""
    tokens: list[Token] = []
    depth = start = 0
    for piece in PIECE.finditer(text):
        if not depth:
            start = piece.start()
            if piece[0][0] != "(":
                raise _fault(name, text, start, f"has “{piece[0]}” outside any tree")
        depth += bool(piece["open"]) - (piece[0] == ")")
        word = piece["word"] or piece["bare"]
        if word and piece["tag"] != TRACE and normalise(word):
            tokens.append(Token.of(BRACKETS.get(word, word), piece["tag"] or NO_TAG))
        if not depth and tokens:
            yield Sentence(tokens, tree=" ".join(text[start : piece.end()].split()))
            tokens = []
    if depth:
        raise _fault(name, text, start, "opens a tree that is never closed")


def _fault(name: str, text: str, offset: int, fault: str) -> InputError:
    line = text.count("\n", 0, offset) + 1
    return InputError(f"Line {line} of “{name}” {fault}.")
