"""A sentence in outline: its groups, with each chain of noun groups standing as one."""

import re

from wordglass.extraction import english
from wordglass.extraction.groups import VOICES
from wordglass.extraction.phrases import Phrases

PREPOSITIONS = "Iob"
_ASIDE = re.compile(r"\([^()]{0,4}\)").match


class Outliner:
    """Reads sentences in order, and remembers whom a pronoun would stand for."""

    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self._person: int | None = None
        self._people: int | None = None

    def forget(self) -> None:
        self._person = self._people = None

    def outline(self, place: int, end: int) -> list[int]:
        """Chain the noun groups of a sentence, and list the groups that no chain takes in."""
        kinds, outline = self.phrases.groups.kinds, []
        before, verb, has_verb, has_subject = ".", place, False, False
        while place < end:
            first, kind = place, kinds[place]
            if kind == "(" and (aside := _ASIDE(kinds, place, end)):
                place = aside.end()
                continue
            outline.append(first)
            if kind == "N":
                governed = before in PREPOSITIONS or (
                    before in VOICES and not self.phrases.is_verb(verb, english.REPORTING)
                )
                # After a subject that still waits for its verb, no other subject can begin.
                subject = not governed or (has_subject and not has_verb)
                fronted = governed and not has_verb
                place = self.phrases.chain(first, end, subject=subject, fronted=fronted)
                self._resolve(first, place)
                has_subject = has_subject or not governed
            else:
                verb, place = first if kind in VOICES else verb, place + 1
                has_verb = kind in VOICES or (has_verb and kind != "s")
                has_subject = has_subject and kind not in "s;"
            before = before if kind == "R" else kind
        return outline

    def _resolve(self, first: int, end: int) -> None:
        """`He` and `she` stand for the last name, and `they` for the last plural."""
        phrases = self.phrases
        for group in range(first, end):
            word = phrases.word(group)
            if word in english.HE_OR_SHE or word in english.THEY:
                antecedent = self._people if word in english.THEY else self._person
                if antecedent is not None and antecedent < first:
                    phrases.antecedents[group] = antecedent
            elif phrases.is_name(group):
                self._person = group
        # `Dozens of them` is no new plural, so no pronoun leads to another.
        is_new = not any(
            phrases.word(g) in english.HE_OR_SHE | english.THEY for g in range(first, end)
        )
        if is_new and english.is_plural(phrases.word(first)):
            self._people = first
