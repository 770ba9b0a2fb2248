"""The kinds of name, and names as columns."""

from typing import NamedTuple

from wordglass.arrays import Ints

LEARNT = {"PER": "person", "ORG": "organisation", "LOC": "place"}
KINDS = LEARNT | {"DATE": "date", "TIME": "time", "MONEY": "money", "NUMBER": "number"}


class Spans(NamedTuple):
    """Span i is the words from `firsts[i]` up to `lasts[i]`, which is not one of them."""

    firsts: Ints
    lasts: Ints
    ids: Ints
    """What each is: a place in the table of whatever found it."""
