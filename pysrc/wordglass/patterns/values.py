"""What the value of a test accepts: some plain words, or whatever a regular expression matches."""

import re
import unicodedata
import warnings
from collections.abc import Iterable
from functools import lru_cache

from wordglass.corpus.characters import normalise
from wordglass.patterns.syntax import PatternError

FLAGS = {"c": "ignore case", "d": "ignore accents", "l": "take the value literally"}

_PLAIN = r"(?:[^\\.^$*+?{}\[\]|()]|\\[\W_])*+"
_are_plain = re.compile(rf"{_PLAIN}(?:\|{_PLAIN})*+").fullmatch
_ACCENT = re.compile("[\u0300-\u036f]")


def regular_expression(source: str, flags: int = 0) -> re.Pattern[str]:
    try:
        # Python warns that `[[a]` may one day mean something else, which helps no one here.
        with warnings.catch_warnings(action="ignore"):
            return re.compile(source, flags)
    except re.error as error:
        place = error.pos or 0
        fault = f"The regular expression is faulty: {error.msg}."
        raise PatternError(fault, (place, min(place + 1, len(source)))) from error
    except (OverflowError, RecursionError, ValueError) as error:
        raise PatternError("The regular expression is too large.", (0, len(source))) from error


def one_of(words: Iterable[str]) -> str:
    """Write the value that accepts just these words."""
    return "|".join(re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", each) for each in sorted(set(words)))


def folded(values: list[str], flags: str) -> list[str]:
    """Take from values the differences that the flags ignore."""
    if "d" in flags:
        values = [value if value.isascii() else _unaccented(value) for value in values]
    return list(map(str.lower, values)) if "c" in flags else values


def _unaccented(value: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", value)))


@lru_cache(maxsize=4096)
def accepted_by(value: str, flags: str) -> frozenset[str] | re.Pattern[str]:
    """Either is to be held against values that are `folded` with the same flags."""
    value = normalise(value)
    # Alone, these are no regular expression, so they can only mean themselves.
    if "l" in flags or value in {"?", "*", "+", "(", ")", "[", "$", "|", "\\"}:
        return frozenset(folded([value], flags))
    if _are_plain(value):
        words = re.findall(rf"(?:^|\|)({_PLAIN})", value)
        return frozenset(folded([re.sub(r"\\(.)", r"\1", word) for word in words], flags))
    return regular_expression(
        _unaccented(value) if "d" in flags else value, re.I if "c" in flags else 0
    )
