"""RTF cut into control words, braces and runs of text."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    rb"""(?P<star>\\\*\s*)?\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})?[ ]?
    | (?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)
    | (?P<brace>[{}])
    | \\(?P<symbol>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)")


def tokens(data: bytes) -> Iterator[re.Match[bytes]]:
    position = 0
    while token := _TOKEN.match(data, position):
        position = token.end()
        if token["word"] == b"bin":  # So many raw bytes follow, and any may look like a brace.
            position = min(position + max(0, int(token["number"] or 0)), len(data))
        else:
            yield token


def unescaped(text: bytes) -> bytes:
    """The file's own line ends mean nothing."""
    return _ESCAPE.sub(
        lambda escape: escape[2] or bytes([int(escape[1], 16)]), text.translate(None, b"\r\n\0")
    )
