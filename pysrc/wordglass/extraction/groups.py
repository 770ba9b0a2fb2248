"""The third layer: noun groups and verb groups.

Each item is written as a letter, and the grammar of groups is a regular expression over those.

    D determiner   A adjective   N noun   P person's name   # number   O pronoun   S 's   t time
    V verb   E past form   G -ing form   B be   H other auxiliary   M modal   X not   T to
    R adverb   I preposition   o of   b by   C and, or   W who, which   s other conjunction
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from wordglass.arrays import Ints
from wordglass.extraction import english
from wordglass.extraction.items import ENTITIES, POS, Items

PERSON = "person"
"""The list whose names end a noun group, and are what `he` and `she` stand for."""
VOICES = {"a": "active", "e": "active", "p": "passive", "g": "gerund", "i": "infinitive"}
"""A bare past form, `e`, stays active unless its clause shows it to be a participle."""

_GROUP = re.compile(
    r"""
    (?P<noun>
        D{0,3}
        (?: [AN] | (?<![NP])\# | (?<=[NP])S | P(?=[SN]) | (?<=[DS])t
          | (?<![NP])R(?=[AE\#]) | (?<=[DAS\#R])[EG](?=[AN]) | (?:^|(?<=[IobVE.]))E(?=A*N)
          | (?<=A)[C,](?=A) | (?<=\#)[CT](?=\#)
        ){0,20}
        (?: [NP] | (?<![NP])\# | (?<=[NP])S | (?<=[D\#])A )
      | O | D
    )
    | (?P<verb> (?:[BHMT][RXt]{0,4}){0,5} [VEG] | [BHM][BHX]{0,4} )
    | .
    """,
    re.VERBOSE,
)
_PASSIVE = re.compile(r"B[RXt]*E$").search
_BY_TAG = {
    "DET": "D",
    "ADJ": "A",
    "NUM": "#",
    "PRON": "O",
    "ADP": "I",
    "ADV": "R",
    "INTJ": "R",
    "CCONJ": "C",
    "SCONJ": "s",
    "VERB": "V",
    "AUX": "H",
    "PART": "T",
    "PUNCT": ".",
}
_BY_WORD = {
    "O": dict.fromkeys(english.POSSESSIVES, "D") | dict.fromkeys(english.RELATIVES, "W"),
    "H": dict.fromkeys(english.BE, "B") | dict.fromkeys(english.MODALS, "M"),
    "V": dict.fromkeys(english.BE, "B")
    | dict.fromkeys(english.INCLUDING, "C")
    | dict.fromkeys(english.PREPOSITIONS, "I"),
    "T": {"'s": "S", "'": "S"} | dict.fromkeys(english.NEGATORS, "X"),
    "R": dict.fromkeys(english.NEGATORS, "X") | dict.fromkeys(english.SUBORDINATORS, "s"),
    "I": {"of": "o", "by": "b"},
    "s": {"of": "o", "by": "b"},
    ".": dict(zip(",()[];:—–-", ",()();;;;;", strict=True)) | {"--": ";"},
}


@dataclass(frozen=True, eq=False)
class Groups:
    """Group i is the items `firsts[i]:ends[i]`. An item in neither kind of group stands alone."""

    items: Items
    letters: str
    """One for each item."""
    kinds: str
    """One for each group: N, a key of `VOICES`, or the letter of a lone item."""
    firsts: Ints
    ends: Ints
    bounds: Ints

    def __len__(self) -> int:
        return len(self.kinds)


@lru_cache(1 << 16)
def _letter(tag: str, word: str) -> str:
    letter = _BY_TAG.get(tag, "N")
    letter = _BY_WORD.get(letter, {}).get(word, letter)
    if letter != "V":
        return letter
    verb = re.split("[ -]", word)[0]
    return "G" if verb.endswith("ing") else "E" if english.is_past(verb) else "V"


def _letters(items: Items) -> str:
    pairs, places = np.unique(
        items.ids.astype(np.int64) * len(POS) + items.pos, return_inverse=True
    )
    rows = (divmod(pair, len(POS)) for pair in pairs.tolist())
    distinct = "".join(_letter(POS[pos], items.vocabulary[word]) for word, pos in rows)
    letters = np.frombuffer(distinct.encode(), np.uint8)[places]

    # What is hyphenated is a modifier, and ends in a noun if it ends in a noun or a number.
    touches = (items.before(items.ends) == items.starts) & (items.after(items.starts) == items.ends)
    hyphens = np.flatnonzero(items.where("-".__eq__) & touches)
    ends_in_noun = np.isin(letters[hyphens + 1], list(b"N#"))
    letters[hyphens + 1] = np.where(ends_in_noun, ord("N"), ord("A"))
    letters[hyphens] = letters[hyphens - 1] = ord("A")
    is_time = np.isin(items.entities, [ENTITIES.index("DATE"), ENTITIES.index("TIME")])
    letters[is_time & np.array([not sense.lists for sense in items.senses])[items.sense_ids]] = ord(
        "t"
    )
    letters[items.listed_in(PERSON)] = ord("P")
    return letters.tobytes().decode()


def _verb_kind(letters: str) -> str:
    if _PASSIVE(letters):
        return "p"
    return {"T": "i", "G": "g", "E": "e"}.get(letters[0], "a")


def groups_of(items: Items) -> Groups:
    letters, kinds, edges = _letters(items), [], [0]
    for sentence in pairwise(items.bounds.tolist()):
        for match in _GROUP.finditer(letters[slice(*sentence)]):
            group = match.lastgroup
            kinds.append("N" if group == "noun" else _verb_kind(match[0]) if group else match[0])
            edges.append(sentence[0] + match.end())
    cuts = np.array(edges)
    return Groups(
        items, letters, "".join(kinds), cuts[:-1], cuts[1:], cuts.searchsorted(items.bounds)
    )
