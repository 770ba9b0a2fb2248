"""The fifth layer: match the rules, and turn each match into a partial template."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Mask
from wordglass.extraction.conversions import NAME
from wordglass.extraction.fills import Filler, Stretch
from wordglass.extraction.levels import CLAUSE, WORDS
from wordglass.extraction.passage import Passage
from wordglass.extraction.rule_set import DEFAULT, DETAIL, IGNORE, Rule
from wordglass.extraction.templates import Event


class Findings(NamedTuple):
    """All that merging needs of some sentences, in the order of the text."""

    events: list[Event]
    """With those that `ignore` their sentence."""
    names: list[tuple[int, str]]
    """The offset and text of everything that a slot could take `as name`, event or no event."""


def findings_of(passage: Passage) -> Findings:
    matcher = _Matcher(passage)
    named = (slot for slot in passage.rules.slots if slot.conversion == NAME)
    names = {found for slot in named for found in matcher.filler.mentions(slot)}
    return Findings(matcher.events(), sorted(names))


class _Matcher:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.items, self.filler = passage, passage.items, Filler(passage)

    def events(self) -> list[Event]:
        rules, first = self.passage.rules, self.passage.first
        events = self._all([rule for rule in rules.rules if rule.flag != DETAIL], self.passage.own)
        eventful = np.zeros_like(self.passage.own)
        eventful[[each.sentence - first for each in events if not each.rule.flag]] = True
        eventful[[each.sentence - first for each in events if each.rule.flag == IGNORE]] = False
        # A dateline is not the date of what its sentence goes on to tell.
        single = {slot.name for slot in rules.slots if slot.one}
        defaults = (fill for each in events if each.rule.flag == DEFAULT for fill in each.fills)
        taken = {(fill.sentence, fill.start) for fill in defaults if fill.slot in single}
        details = self._all([rule for rule in rules.rules if rule.flag == DETAIL], eventful)
        events += (each for each in details if (each.sentence, each.fills[0].start) not in taken)
        return sorted(events, key=lambda each: (each.sentence, each.start))

    def _all(self, rules: list[Rule], wanted: Mask) -> list[Event]:
        if not (wanted & self.passage.parsed).any():
            rules = [rule for rule in rules if rule.level == WORDS and wanted.any()]
        return [event for rule in rules for event in self._events(rule, wanted)]

    def _events(self, rule: Rule, wanted: Mask) -> Iterator[Event]:
        passage, level = self.passage, self.passage.level(rule.level)
        found = rule.pattern.find(level.units)
        if not len(found):
            return
        runs = level.units.bounds.searchsorted(found.firsts, side="right") - 1
        kept = np.flatnonzero(wanted[level.sentences[runs]])
        found, runs = found[kept], runs[kept]
        captures = {name: (a.tolist(), b.tolist()) for name, (a, b) in found.captures.items()}
        columns = runs, level.sentences[runs] + passage.first, found.firsts, found.ends
        rows = zip(*(column.tolist() for column in columns), strict=True)
        for row, (run, sentence, first, end) in enumerate(rows):
            form = passage.parse.clauses[run].form if rule.level == CLAUSE else ""
            event = Event(rule, sentence, *self._offsets(rule, first, end), form, [])
            taken = {name: (a[row], b[row]) for name, (a, b) in captures.items() if a[row] >= 0}
            if rule.level == WORDS:
                self.filler.from_words(event, taken)
            else:
                groups = {name: self._groups(rule, *own) for name, own in taken.items()}
                self.filler.from_groups(event, groups)
            self.filler.add_constants(event)
            if event.fills or rule.flag == IGNORE:
                yield event

    def _groups(self, rule: Rule, first: int, end: int) -> list[int]:
        groups = self.passage.level(rule.level).groups[first:end]
        return [group for group in groups.tolist() if group >= 0]

    def _offsets(self, rule: Rule, first: int, end: int) -> Stretch:
        if rule.level != WORDS:
            phrases = self.passage.parse.phrases
            own = self._groups(rule, first, end) or self._groups(rule, first, first + 3)
            links = phrases.links(max(own)) if rule.level == CLAUSE else []
            last = links[-1][1] if links else max(own)
            first, end = phrases.firsts[min(own)], phrases.heads[last] + 1
        return self.items.starts.item(first), self.items.ends.item(end - 1)
