"""Words that the end of a line broke."""

import re

WRAP = "\r"
"""Marks where a line ended only because it was full."""
# As in `Ein- und Ausgang`, a hyphen before one of these stands for a word's end.
CONJUNCTIONS = {"and", "or", "et", "ou", "und", "oder"}

_BROKEN = re.compile(r"\b([^\W\d]+)( ?[-‐\xad])[\r\n](\f*)([^\W\d]+)(\S*) ?")
_WORD = re.compile(r"\w+(?:-\w+)*")
_WRAP = re.compile(r"\r(?=\f)|(?<=\S[-–—/])\r|(\r)")


def unwrapped(text: str) -> str:
    """Join the lines. A broken word keeps its hyphen if the rest of the text suggests one."""
    words = set(_WORD.findall(_BROKEN.sub(" ", text).lower()))
    endings = {word.rpartition("-")[2] for word in words if "-" in word}
    broken = [(match[1] + match[4]).lower() for match in _BROKEN.finditer(text)]
    # Many writers leave hyphenation off, and then lines break only at hyphens that were typed.
    is_hyphenated = not words.isdisjoint(broken) or 30 * len(broken) > text.count(WRAP)

    def keeps_hyphen(head: str, tail: str) -> bool:
        opens_name = tail[0].isupper() and head[-1].islower()
        head, tail = head.lower(), tail.lower()
        is_compound = head in words and (tail in endings if is_hyphenated else tail in words)
        return opens_name or is_compound or f"{head}-{tail}" in words

    def join(match: re.Match[str]) -> str:
        head, hyphen, turns, tail, rest = match.groups()
        is_whole = (head + tail).lower() in words or hyphen[-1] == "\xad"
        # A space before the hyphen is a dash's, or else comes from the spacing of the letters.
        if not is_whole and (tail in CONJUNCTIONS or hyphen == " -"):
            return head + hyphen + (turns or " ") + match[0][match.start(4) - match.start() :]
        word = head + "-" * (not is_whole and keeps_hyphen(head, tail)) + tail + rest
        return word + (turns or " " * match[0].endswith(" "))

    return _WRAP.sub(lambda match: " " if match[1] else "", _BROKEN.sub(join, text))
