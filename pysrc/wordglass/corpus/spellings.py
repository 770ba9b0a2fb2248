"""Look at many strings at once. In WebAssembly a call for each costs more than all of this."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, Mask, gather

SEPARATOR = "\t"
SMALL, CAPITAL, DIGIT, COMMA, HYPHEN, UNUSUAL = (1 << bit for bit in range(6))
"""The sorts of character. Each is a bit, so that a set of them is a number."""
SETS = 2 * UNUSUAL


def _sort_of(character: str) -> int:
    if character.isalpha():
        return SMALL if character.islower() else CAPITAL
    if character.isdecimal():
        return DIGIT
    return {SEPARATOR: 0, ",": COMMA, "-": HYPHEN}.get(character, UNUSUAL)


_SORTS = bytes(_sort_of(chr(code)) for code in range(256))


@dataclass(frozen=True, eq=False)
class Spellings:
    """Some strings without tabs, a byte a character. What Latin-1 lacks is written `?`."""

    strings: list[str]
    letters: bytes
    starts: Ints
    sizes: Ints

    @cached_property
    def _makeups(self) -> tuple[Ints, Ints]:
        """The sort of each string's first character, and the set of sorts among the rest."""
        sorts = np.frombuffer(self.letters.translate(_SORTS), np.uint8).copy()
        firsts = gather(sorts, self.starts)
        sorts[self.starts] = 0
        return firsts, np.bitwise_or.reduceat(sorts, self.starts)

    def have(self, sorts: int) -> Mask:
        """Mark the strings that have a character of any of these sorts."""
        firsts, rests = self._makeups
        found: Mask = (firsts | rests) & sorts != 0
        return found

    def classified(self, class_of: Callable[[str], int]) -> Ints:
        """Give `class_of` each string, if it tells `Paris` from `PARIS` but not from `Rome`.

        One string answers for all of the same makeup. Those with an unusual character are few, and
        each answers for itself.
        """
        firsts, rests = self._makeups
        rows = np.arange(len(firsts))
        kinds = np.where(self.have(UNUSUAL), SETS**2 + rows, SETS * firsts.astype(np.intp) + rests)
        examples = np.full(SETS**2 + len(rows), -1)
        examples[kinds] = rows
        found = examples >= 0
        classes = np.zeros(len(examples), np.intp)
        classes[found] = [class_of(self.strings[row]) for row in examples[found].tolist()]
        return gather(classes, kinds)


def spellings_of(strings: list[str]) -> Spellings:
    letters = SEPARATOR.join([*strings, ""]).encode("latin-1", "replace")
    ends = np.flatnonzero(np.frombuffer(letters, np.uint8) == ord(SEPARATOR))
    sizes = np.diff(ends, prepend=-1) - 1
    return Spellings(strings, letters, ends - sizes, sizes)
