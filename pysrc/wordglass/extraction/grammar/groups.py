"""The third layer: noun groups and verb groups.

Each item is written as a letter, and the grammar of groups is a regular expression over those.

    D determiner   A adjective   N noun   P person's name   # number   O pronoun   S 's   t time
    V verb   E past form   G -ing form   B be   H other auxiliary   M modal   X not   T to
    R adverb   I preposition   o of   b by   C and, or   W who, which   s other conjunction
"""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordglass.arrays import Ints, Mask, gather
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
          | (?<![NP])R(?=[AE\#]) | (?<=[DAS\#R])[EG](?=[AN]) | (?<=[IobVE.\n])E(?=A*N)
          | (?<=A)[C,](?=A) | (?<=\#)[CT](?=\#)
        ){0,20}
        (?: [NP] | (?<![NP])\# | (?<=[NP])S | (?<=[D\#])A )
      | O | D
    )
    | (?:[BHMT][RXt]{0,4}){0,5} [VEG] | [BHM][BHX]{0,4}
    """,
    re.VERBOSE,
)
"""A noun group or a verb group. A line feed stands before each sentence."""
_STRETCH = re.compile(r"(?s:.)(?:[^IobWs;().\n,CD]++|(?<=[A#])[,C]|(?<=D)D)*+")
"""It ends before a letter that no group can go on with, or look past."""
_INSIDE = "_"
_BY_FORM = {"T": "i", "G": "g", "E": "e"}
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

    def are(self, letter: str) -> Mask:
        """Mark the items that are written as a letter."""
        found: Mask = np.frombuffer(self.letters.encode(), np.uint8) == ord(letter)
        return found


@lru_cache(1 << 16)
def _letter(tag: str, word: str) -> str:
    letter = _BY_TAG.get(tag, "N")
    letter = _BY_WORD.get(letter, {}).get(word, letter)
    if letter != "V":
        return letter
    verb = re.split("[ -]", word)[0]
    return "G" if verb.endswith("ing") else "E" if english.is_past(verb) else "V"


def _letters(items: Items) -> Ints:
    pairs = items.ids.astype(np.intp) * len(POS) + items.pos
    table = np.zeros(len(items.vocabulary) * len(POS), np.uint8)
    table[pairs] = True
    present = np.flatnonzero(table)
    words, tags = (each.tolist() for each in np.divmod(present, len(POS)))
    distinct = map(_letter, map(POS.__getitem__, tags), map(items.vocabulary.__getitem__, words))
    table[present] = np.frombuffer("".join(distinct).encode(), np.uint8)
    letters = gather(table, pairs)

    # What is hyphenated is a modifier, and ends in a noun if it ends in a noun or a number.
    touches = (items.before(items.ends) == items.starts) & (items.after(items.starts) == items.ends)
    hyphens = np.flatnonzero(items.among({"-"}) & touches)
    ends_in_noun = (letters[hyphens + 1] == ord("N")) | (letters[hyphens + 1] == ord("#"))
    letters[hyphens + 1] = np.where(ends_in_noun, ord("N"), ord("A"))
    letters[hyphens] = letters[hyphens - 1] = ord("A")
    is_time = gather(np.array([kind in ("DATE", "TIME") for kind in ENTITIES]), items.entities)
    is_unlisted = gather(np.array([not sense.lists for sense in items.senses]), items.sense_ids)
    letters[is_time & is_unlisted] = ord("t")
    letters[items.listed_in(PERSON)] = ord("P")
    return letters


def _kind(group: re.Match[str]) -> str:
    letters = group[0]
    kind = "N" if group["noun"] else "p" if _PASSIVE(letters) else _BY_FORM.get(letters[0], "a")
    return kind.ljust(len(letters), _INSIDE)


@lru_cache(1 << 15)
def _grouped(stretch: str) -> str:
    """Write each group's kind in place of its first letter. Most stretches come many times."""
    return _GROUP.sub(_kind, stretch)


def groups_of(items: Items) -> Groups:
    letters = _letters(items)
    lines = np.insert(letters, items.bounds[:-1], ord("\n")).tobytes().decode()
    written = "".join(map(_grouped, _STRETCH.findall(lines))).replace("\n", "")
    opens = np.frombuffer(written.encode(), np.uint8) != ord(_INSIDE)
    cuts = np.append(np.flatnonzero(opens), len(items))
    kinds, bounds = written.replace(_INSIDE, ""), cuts.searchsorted(items.bounds)
    return Groups(items, letters.tobytes().decode(), kinds, cuts[:-1], cuts[1:], bounds)
