"""Look at many strings at once. In WebAssembly a call for each costs more than all of this."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, Mask, gather

SEPARATOR = "\t"
OTHER, SMALL, CAPITAL = range(3)
_CASES = bytes(
    letter.isalpha() * (SMALL * letter.islower() + CAPITAL * letter.isupper())
    for letter in map(chr, range(256))
)


@dataclass(frozen=True, eq=False)
class Spellings:
    """Some strings without tabs, a byte a character. What Latin-1 lacks is written `?`."""

    letters: bytes
    starts: Ints
    sizes: Ints

    @cached_property
    def _cases(self) -> Ints:
        return np.frombuffer(self.letters.translate(_CASES), np.uint8)

    def _goes_on_small(self, first: int) -> Mask:
        small = np.cumsum(self._cases == SMALL, dtype=np.intp)
        rest = gather(small, self.starts + self.sizes) - gather(small, self.starts)
        found: Mask = (gather(self._cases, self.starts) == first) & (rest == self.sizes - 1)
        return found

    @cached_property
    def lower(self) -> Mask:
        """Those that are nothing but small letters."""
        return self._goes_on_small(SMALL)

    @cached_property
    def capitalised(self) -> Mask:
        """Those that are a capital and then one or more small letters."""
        return self._goes_on_small(CAPITAL) & (self.sizes > 1)

    @cached_property
    def others(self) -> list[int]:
        """The places of the rest, which are few enough to be looked at one by one."""
        return list(np.flatnonzero(~(self.lower | self.capitalised)).tolist())


def spellings_of(strings: list[str]) -> Spellings:
    letters = SEPARATOR.join([*strings, ""]).encode("latin-1", "replace")
    ends = np.flatnonzero(np.frombuffer(letters, np.uint8) == ord(SEPARATOR))
    sizes = np.diff(ends, prepend=-1) - 1
    return Spellings(letters, ends - sizes, sizes)
