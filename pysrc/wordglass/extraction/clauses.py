"""Put each clause in the order of the active voice: subject, verb, object and the rest.

So one pattern matches `rebels shot the mayor`, `the mayor was shot by rebels`, `the mayor, who was
shot by rebels` and `the mayor shot by rebels`. A sentence is read once, from left to right.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from wordglass.extraction import english
from wordglass.extraction.groups import VOICES, Groups
from wordglass.extraction.phrases import Phrases

MARKERS = ("", "not", "would", "to")
UNKNOWN, NOT, WOULD, TO = range(-len(MARKERS), 0)
"""What stands in a clause for a missing subject, and before a verb that states no fact."""
LONGEST_TAIL = 16

_ASIDE = re.compile(r"\([^()]{0,4}\)").match
_JOINED_VERB = re.compile(r"R?[,C]{1,2}R?[eag]").match
_OBJECT = re.compile(r"(?:[Rt]|It)*N").match
_AGENT = re.compile(r"(?:[Rt]|It)*b").match
_FRONTED = re.compile(r"N,?WN[Rt]*$").search
"""As before the verb of `the bank that rebels bombed`."""
_TAIL = re.compile(rf"[^aepgiWs;]{{0,{LONGEST_TAIL}}}").match


@dataclass(frozen=True, slots=True)
class Clause:
    sentence: int
    verb: int
    form: str
    passive: bool
    groups: list[int]


class Reader:
    def __init__(self, groups: Groups, openings: set[int]) -> None:
        """No pronoun looks back past the sentences of `openings`, where reports begin."""
        self.groups, self.phrases = groups, Phrases(groups)
        self.clauses: list[Clause] = []
        self._firsts: list[int] = groups.firsts.tolist()
        self._person = self._people = UNKNOWN
        for sentence, (first, end) in enumerate(pairwise(groups.bounds.tolist())):
            if sentence in openings:
                self._person = self._people = UNKNOWN
            self._read(sentence, self._outline(first, end))

    def voice(self, verb: int) -> str:
        """A bare past form is passive where no clause reads it as active with a subject."""
        kind = self.groups.kinds[verb]
        first = bisect_left(self.clauses, verb, key=lambda clause: clause.verb)
        own = (clause for clause in self.clauses[first : first + 2] if clause.verb == verb)
        passive = all(clause.passive for clause in own)
        return VOICES["p" if kind == "e" and passive else kind]

    def _is(self, verb: int, verbs: frozenset[str]) -> bool:
        return not verbs.isdisjoint(english.verb_stems(self.phrases.word(verb)))

    def _outline(self, place: int, end: int) -> list[int]:
        """Chain the noun groups, and list the groups that are left outside chains or open them."""
        kinds, outline, has_verb, before = self.groups.kinds, [], False, "."
        verb, has_subject = place, False
        while place < end:
            kind = kinds[place]
            if kind == "(" and (aside := _ASIDE(kinds, place, end)):
                place = aside.end()
                continue
            outline.append(place)
            if kind == "N":
                governed = before in "Iob" or (
                    before in VOICES and not self._is(verb, english.REPORTING)
                )
                fronted = governed and not has_verb
                # After a subject that still waits for its verb, no other subject can begin.
                subject = not governed or (has_subject and not has_verb)
                has_subject = has_subject or not governed
                first = place
                place = self.phrases.chain(place, end, subject=subject, fronted=fronted)
                self._resolve(first, place, governed)
            else:
                has_verb = kind in VOICES or (has_verb and kind != "s")
                has_subject = has_subject and kind not in "s;"
                verb, place = place if kind in VOICES else verb, place + 1
            before = before if kind == "R" else kind
        return outline

    def _resolve(self, first: int, end: int, governed: bool) -> None:
        """A pronoun stands for the last name, or the last plural, that was a subject or object."""
        phrases = self.phrases
        for group in range(first, end):
            word = phrases.word(group)
            if word in english.HE_OR_SHE or word in english.THEY:
                antecedent = self._people if word in english.THEY else self._person
                if 0 <= antecedent < first:
                    phrases.antecedents[group] = antecedent
            elif phrases.is_name(group):
                self._person = group
        if english.is_plural(phrases.word(first)):
            self._people = first

    def _read(self, sentence: int, outline: list[int]) -> None:
        kinds = "".join(map(self.groups.kinds.__getitem__, outline))
        waiting = interrupted = subject = latest = free = UNKNOWN
        # A subject with no verb yet; one before it, cut off by a comma; the last verb's subject;
        # the last noun; and the last that no preposition governs.
        before, passive, verb = ".", False, UNKNOWN
        for place, kind in enumerate(kinds):
            group = outline[place]
            if kind == "N":
                latest = group
                if (
                    before == "I"
                    and self.phrases.word(outline[place - 1]) in english.BEFORE_CLAUSES
                ):
                    free = group
                elif before not in "Iob":
                    free = group
                    if before not in VOICES or self._is(verb, english.REPORTING):
                        interrupted = max(interrupted, waiting) if before == "," else UNKNOWN
                        waiting = group
            elif kind in VOICES:
                follows_noun = before == "N" or kinds.endswith("N,", 0, place)
                has_object = bool(self._object(kinds, place))
                form, own = VOICES[kind], subject
                if before == "W" or kinds.endswith("W,", 0, place):
                    form, own, passive = "relative", self._antecedent(latest, group), kind == "p"
                elif (
                    kind in "ae"
                    and not has_object
                    and (found := _FRONTED(kinds, max(place - 6, 0), place))
                ):
                    noun = self._antecedent(outline[found.start()], group)
                    self._add(sentence, kinds, outline, place, latest, "relative", False, noun)
                    waiting, before, verb = noun, kind, group
                    continue
                elif kind in "gi":
                    accused = kinds.endswith(("No", "NI", "Ns"), 0, place) and before != "s"
                    own = latest if before == "N" or accused else max(waiting, subject)
                    passive = False
                elif kind == "e" and before == "C" and passive and not has_object:
                    form = "passive"
                elif kind == "e" and follows_noun and not has_object:
                    # `The bomb exploded` or `the mayor killed`: the rules know which verb it is.
                    own = waiting if waiting >= 0 else free
                    noun = self._antecedent(latest, group)
                    self._add(sentence, kinds, outline, place, noun, "reduced relative", True)
                    passive = False
                    if _AGENT(kinds, place + 1):
                        before, verb = kind, group
                        continue
                else:
                    own = waiting if waiting >= 0 else free if before == "N" else subject
                    own = interrupted if before == "," and interrupted >= 0 else own
                    waiting, interrupted, passive = UNKNOWN, UNKNOWN, kind == "p"
                self._add(sentence, kinds, outline, place, own, form, passive)
                subject, verb = own, group
            if kind == "t" and before in "Iob":
                before = "N" if latest >= 0 else "."
            elif kind not in "Rt":
                before = kind

    def _antecedent(self, noun: int, verb: int) -> int:
        singular = self.groups.items.words[self._firsts[verb]] in english.SINGULAR_VERBS
        return self.phrases.antecedent(noun, singular=singular) if noun >= 0 else noun

    @staticmethod
    def _last_verb(kinds: str, verb: int) -> int:
        """In `shot and killed the mayor`, both verbs have what follows the last."""
        joined = _JOINED_VERB(kinds, verb + 1)
        return joined.end() - 1 if joined else verb

    def _object(self, kinds: str, verb: int) -> re.Match[str] | None:
        return _OBJECT(kinds, self._last_verb(kinds, verb) + 1)

    def _add(
        self,
        sentence: int,
        kinds: str,
        outline: list[int],
        verb: int,
        subject: int,
        form: str,
        passive: bool,
        fronted: int | None = None,
    ) -> None:
        start = self._last_verb(kinds, verb) + 1
        tail = _TAIL(kinds, start)
        rest = [n for n in range(start, tail.end() if tail else start) if kinds[n] not in "Rt"]
        objects = [] if fronted is None else [fronted]
        if passive:
            objects, subject = [subject], UNKNOWN
            if (by := kinds.find("bN", start, rest[-1] + 1 if rest else start)) >= 0:
                subject, rest = outline[by + 1], [n for n in rest if n not in (by, by + 1)]
        elif (found := self._object(kinds, verb)) and found.end() - 1 in rest:
            rest.insert(0, rest.pop(rest.index(found.end() - 1)))
        markers = self._markers(kinds, outline, verb)
        groups = [subject, *markers, outline[verb], *objects, *(outline[n] for n in rest)]
        self.clauses.append(Clause(sentence, outline[verb], form, passive, groups))

    def _markers(self, kinds: str, outline: list[int], verb: int) -> list[int]:
        group = outline[verb]
        letters = self.groups.letters[self._firsts[group] : self.phrases.heads[group]]
        if "X" in letters or kinds.endswith("X", 0, verb):
            return [NOT]
        if "M" in letters:
            return [WOULD]
        if "T" in letters:
            verbs = (n for n in range(verb - 1, max(verb - 3, -1), -1) if kinds[n] in VOICES)
            return [] if any(self._is(outline[n], english.DOING) for n in verbs) else [TO]
        return []
