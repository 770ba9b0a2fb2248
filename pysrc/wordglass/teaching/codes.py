"""Answer codes: a student's work as one word, to resume from or to hand in.

Version 1 is `WG1-`, then JSON through zlib and base 32, then `-END`. Case, line breaks and a mail
program's `>` marks make no difference to it.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import dataclass

import dacite

from wordglass.errors import InputError

VERSION = 1
MOST_BYTES = 1_000_000
DAMAGED = "The answer code is damaged or was cut short. Copy all of it, from WG to END."

_START = r"WG(\d{1,3})-"
_starts = re.compile(_START, re.IGNORECASE).finditer
_whole = re.compile(rf"{_START}([A-Z2-7]*)-END", re.IGNORECASE).match


@dataclass(frozen=True)
class Attempt:
    questions: list[str]
    seed: str
    student: str
    answers: dict[str, list[str]]
    """By a question's key, what was typed for each of its steps."""


def code_of(attempt: Attempt) -> str:
    packed = zlib.compress(json.dumps(vars(attempt), separators=(",", ":")).encode(), 9)
    return f"WG{VERSION}-{b32encode(packed).decode().rstrip('=')}-END"


def codes_in(text: str) -> list[str]:
    """Cut a text where each code starts. What follows a code's end does no harm."""
    starts = [found.start() for found in _starts(text)]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def attempt_of(text: str) -> Attempt:
    """Read the first code in a text."""
    if not (codes := codes_in(text)):
        raise InputError(f"There is no answer code. One starts with WG{VERSION}-.")
    code = re.sub(r"[\s>\u00ad\u200b]", "", codes[0])
    if (version := int(code[2 : code.index("-")])) > VERSION:
        raise InputError(
            f"The answer code is from a newer Wordglass (format {version}; this one reads "
            f"{VERSION}). Use the newest version."
        )
    if not (found := _whole(code)):
        raise InputError(DAMAGED)
    try:
        packed = b32decode(found[2] + "=" * (-len(found[2]) % 8), casefold=True)
        inflater = zlib.decompressobj()
        value = json.loads(inflater.decompress(packed, MOST_BYTES))
        if inflater.eof and isinstance(value, dict):
            return dacite.from_dict(Attempt, value, dacite.Config(strict=True))
    except (ValueError, zlib.error, dacite.DaciteError, RecursionError) as error:
        raise InputError(DAMAGED) from error
    raise InputError(DAMAGED)
