"""Tell when two fills are one thing: a short and a long name, a vague and an exact value."""

import re
from bisect import bisect_left
from functools import lru_cache

from wordglass.extraction.english import noun_stems
from wordglass.extraction.rules.lexicon import squashed
from wordglass.extraction.rules.rule_set import Slot
from wordglass.extraction.templates import Fill

MOST_NAMES = 50
"""How many names are looked through at a time, so that a huge report takes no longer for each."""


@lru_cache(1 << 14)
def words_in(text: str) -> frozenset[str]:
    return frozenset(noun_stems(squashed(word))[:2][-1] for word in re.findall(r"\w[\w'’.]*", text))


class FullNames:
    """The names in a report, to find `Roberto Garcia Alvarado` from `Garcia`."""

    def __init__(self, mentions: list[tuple[int, str]]) -> None:
        self._mentions = mentions
        self._holding: dict[str, list[str]] = {}
        for name in dict.fromkeys(name for _, name in mentions):
            for word in words_in(name):
                self._holding.setdefault(word, []).append(name)

    def between(self, start: int, end: int) -> list[str]:
        first, last = (bisect_left(self._mentions, (offset,)) for offset in (start, end))
        return [self.fullest(name) for _, name in self._mentions[first:last][-MOST_NAMES:]]

    def fullest(self, name: str) -> str:
        """Give the report's first name of two words or more that has all the words of this one."""
        words = words_in(name)
        holding = self._holding.get(min(words, default=""), [])[:MOST_NAMES]
        fuller = (each for each in holding if words <= words_in(each) and len(words_in(each)) > 1)
        return next(fuller, name)


def same(slot: Slot, one: Fill, other: Fill) -> bool:
    """Two fills are one thing if they are listed as one, or one has all the other's words."""
    if one.owner and other.owner and one.owner is not other.owner:
        return False
    if one.constant or other.constant:
        return one.text == other.text and one.owner is other.owner
    if slot.anywhere and one.listed and one.listed == other.listed:
        return True
    words, others = words_in(one.text), words_in(other.text)
    return words <= others or others <= words


def narrower(slot: Slot, one: Fill, other: Fill) -> Fill | None:
    """Give whichever of two values says all that the other does: `Peru: Lima` for `Peru`."""
    for narrow, wide in (one, other), (other, one):
        within = f"{narrow.text}:".lower().startswith(f"{wide.text}:".lower())
        if within or narrow.text in slot.narrows.get(wide.text, ()):
            return narrow
    return None
