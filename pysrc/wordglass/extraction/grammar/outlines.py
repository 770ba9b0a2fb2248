"""A sentence in outline: its groups, with each chain of noun groups standing as one."""

import re
from typing import NamedTuple

from wordglass.extraction import english
from wordglass.extraction.grammar.groups import VOICES
from wordglass.extraction.grammar.phrases import Phrases

PREPOSITIONS = "Iob"
_ASIDE = re.compile(r"\([^()]{0,4}\)").match


class Outline(NamedTuple):
    groups: list[int]
    """The first of each chain, and those that no chain takes in."""
    chains: list[range]


def outline_of(phrases: Phrases, place: int, end: int) -> Outline:
    """Chain the noun groups of the sentence that lies between two places."""
    kinds, groups, chains = phrases.groups.kinds, [], []
    before, verb, has_verb, has_subject = ".", place, False, False
    while place < end:
        first, kind = place, kinds[place]
        place += 1
        if kind == "N":
            governed = before in PREPOSITIONS or (
                before in VOICES and not phrases.is_verb(verb, english.REPORTING)
            )
            # After a subject that still waits for its verb, no other subject can begin.
            subject = not governed or (has_subject and not has_verb)
            place = phrases.chain(first, end, subject=subject, fronted=governed and not has_verb)
            chains.append(range(first, place))
            has_subject = has_subject or not governed
        elif kind in VOICES:
            verb, has_verb = first, True
        elif kind in "s;":
            has_verb, has_subject = has_verb and kind != "s", False
        elif kind == "(" and (aside := _ASIDE(kinds, first, end)):
            place = aside.end()
            continue
        groups.append(first)
        before = before if kind == "R" else kind
    return Outline(groups, chains)
