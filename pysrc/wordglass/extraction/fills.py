"""Fill an event's slots from what its rule captured."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints, Mask, ranges
from wordglass.extraction.grammar.phrases import Member
from wordglass.extraction.joining import marked_in
from wordglass.extraction.passage import Passage
from wordglass.extraction.rules.rule_set import Slot
from wordglass.extraction.templates import Event, Fill
from wordglass.patterns.units import Units

Stretch = tuple[int, int]
"""The first of some items, and the place after the last."""


class _Cover(NamedTuple):
    """Where a slot's own pattern matches."""

    stretches: list[Stretch]
    matches: dict[int, int]
    """For an item, the place in `stretches` of the match that it is in."""


def mentions_of(slot: Slot, passage: Passage) -> Iterator[tuple[int, str]]:
    """Give the offset and text of everything that a slot could take, event or no event."""
    if slot.pattern:
        items, (firsts, ends) = passage.items, marked_in(slot.pattern.find(passage.words))
        yield from zip(items.starts[firsts].tolist(), items.texts(firsts, ends), strict=True)


class Filler:
    def __init__(self, passage: Passage, sentences: Mask) -> None:
        """Every fill will come from one of the marked sentences."""
        self.passage, self.items, self.slots = passage, passage.items, passage.rules.slots
        self._sentences = sentences
        self._covers: dict[Slot, _Cover] = {}

    @cached_property
    def _words(self) -> tuple[Units, Ints]:
        """The items of those sentences alone, and their places among all."""
        kept = self._sentences.repeat(np.diff(self.items.bounds))
        return self.items.only(kept).compact().units(self.passage.rules), np.flatnonzero(kept)

    def _fill(self, event: Event, slot: Slot, first: int, end: int) -> Fill:
        start, stop = self.items.starts.item(first), self.items.ends.item(end - 1)
        text = " ".join(self.items.text[start:stop].split())
        listed = self.items.sense(first).listed if end - first == 1 else ""
        return Fill(slot.name, text, start, stop, event.rule, event.sentence, listed)

    def from_words(self, event: Event, taken: dict[str, Stretch]) -> None:
        for slot in self.slots:
            for first, end in filter(None, map(taken.get, slot.captures)):
                items = range(first, end)
                found = self._within(slot, first, items) if slot.pattern else [(first, end)]
                event.fills.extend(self._fill(event, slot, a, b) for a, b in found)
        self._tie(event.fills)

    def from_groups(self, event: Event, taken: dict[str, list[int]]) -> None:
        for name, groups in taken.items():
            slots = [slot for slot in self.slots if name in slot.captures]
            for member in self._members(groups):
                fills = [fill for slot in slots if (fill := self._from_member(event, slot, member))]
                self._tie(fills)
                event.fills.extend(fills)

    def _members(self, groups: list[int]) -> Iterator[Member]:
        phrases = self.passage.parse.phrases
        seen: set[int] = set()
        for group in groups:
            if group not in seen and (len(groups) == 1 or phrases.groups.kinds[group] == "N"):
                for member in phrases.members(group):
                    seen.update(member.groups)
                    yield member

    def _from_member(self, event: Event, slot: Slot, member: Member) -> Fill | None:
        """The first mention that suits the slot is the fill, and any in apposition are aliases."""
        fills = [self._fill(event, slot, *found) for found in self._mentions(slot, member)]
        if len(fills) > 1 and slot.anywhere:
            alike = (each.text for each in fills[1:] if each.listed == fills[0].listed)
            fills[0].aliases = tuple(alike)
        return fills[0] if fills else None

    def _mentions(self, slot: Slot, member: Member) -> Iterator[Stretch]:
        phrases, groups = self.passage.parse.phrases, self.passage.parse.groups
        for group in member.groups if slot.anywhere else member.heads:
            first, end = phrases.firsts[group], phrases.heads[group] + 1
            if slot.pattern is None:
                while first < end - 1 and groups.letters[first] == "D":
                    first += 1
                yield first, end
            elif slot.anywhere:
                yield from self._within(slot, first, range(first, end))
            else:
                for head in phrases.head_items(group):
                    yield from self._within(slot, first, (head,))

    def _cover(self, slot: Slot) -> _Cover:
        if slot not in self._covers and slot.pattern:
            units, places = self._words
            firsts, ends = marked_in(slot.pattern.find(units))
            firsts, sizes = places[firsts], ends - firsts
            stretches = list(zip(firsts.tolist(), (firsts + sizes).tolist(), strict=True))
            matches = ranges(firsts, sizes).tolist(), np.arange(len(sizes)).repeat(sizes).tolist()
            self._covers[slot] = _Cover(stretches, dict(zip(*matches, strict=True)))
        return self._covers[slot]

    def _within(self, slot: Slot, first: int, items: Iterable[int]) -> list[Stretch]:
        """Give the matches of a slot's pattern that hold some items, from `first` on."""
        stretches, matches = self._cover(slot)
        found = dict.fromkeys(stretches[matches[item]] for item in items if item in matches)
        return [(max(first, start), end) for start, end in found]

    def _tie(self, fills: list[Fill]) -> None:
        by_slot = {fill.slot: fill for fill in fills}
        for slot in self.slots:
            if slot.of and slot.name in by_slot:
                by_slot[slot.name].owner = next(filter(None, map(by_slot.get, slot.of)), None)

    def add_constants(self, event: Event) -> None:
        """A constant for a slot that is `of` others is given once for each of their fills."""
        for slot in self.slots:
            if (text := event.rule.constants.get(slot.name)) is not None:
                place = event.start, event.end, event.rule, event.sentence
                owners = [each for each in event.fills if each.slot in slot.of and not each.owner]
                for owner in owners if slot.of else [None]:
                    event.fills.append(Fill(slot.name, text, *place, constant=True, owner=owner))
