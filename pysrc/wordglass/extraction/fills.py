"""Fill an event's slots from what its rule captured."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from wordglass.arrays import Ints, ranges
from wordglass.extraction.joining import wanted
from wordglass.extraction.passage import Passage
from wordglass.extraction.phrases import Member
from wordglass.extraction.rule_set import Slot
from wordglass.extraction.templates import Event, Fill

Stretch = tuple[int, int]
"""The first of some items, and the place after the last."""


class Filler:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.items, self.slots = passage, passage.items, passage.rules.slots
        self._covers: dict[str, tuple[Ints, Ints, Ints]] = {}

    def _fill(self, event: Event, slot: Slot, first: int, end: int) -> Fill:
        start, stop = int(self.items.starts[first]), int(self.items.ends[end - 1])
        text, listed = (
            " ".join(self.items.text[start:stop].split()),
            self.items.sense(first).listed if end - first == 1 else "",
        )
        return Fill(slot.name, text, start, stop, event.rule, event.sentence, listed)

    def from_words(self, event: Event, taken: dict[str, Stretch]) -> None:
        for slot in self.slots:
            for first, end in filter(None, map(taken.get, slot.captures)):
                found = self._within(slot, first, end) if slot.pattern else [(first, end)]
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
            fills[0].aliases = tuple(each.text for each in fills if each.listed == fills[0].listed)[
                1:
            ]
        return fills[0] if fills else None

    def _mentions(self, slot: Slot, member: Member) -> Iterator[Stretch]:
        phrases, groups = self.passage.parse.phrases, self.passage.parse.groups
        for group in member.groups if slot.anywhere else member.heads:
            first, end = int(groups.firsts[group]), int(groups.ends[group])
            if slot.pattern is None:
                while first < end - 1 and groups.letters[first] == "D":
                    first += 1
                yield first, end
            elif slot.anywhere:
                yield from self._within(slot, first, end)
            else:
                cover, firsts, ends = self._cover(slot)
                for head in phrases.head_items(group):
                    if (match := cover[head]) >= 0:
                        yield max(first, int(firsts[match])), int(ends[match])

    def _cover(self, slot: Slot) -> tuple[Ints, Ints, Ints]:
        """Match a slot's own pattern everywhere. Give the match that each item is in, and them."""
        if slot.name not in self._covers and slot.pattern:
            firsts, ends = wanted(slot.pattern.find(self.passage.words))
            cover = np.full(len(self.items), -1, np.int32)
            cover[ranges(firsts, ends - firsts)] = np.arange(len(firsts)).repeat(ends - firsts)
            self._covers[slot.name] = cover, firsts, ends
        return self._covers[slot.name]

    def _within(self, slot: Slot, first: int, end: int) -> list[Stretch]:
        cover, firsts, ends = self._cover(slot)
        matches = sorted(set(cover[first:end].tolist()) - {-1})
        return [(max(first, int(firsts[match])), int(ends[match])) for match in matches]

    def mentions(self, slot: Slot) -> Iterator[tuple[int, str]]:
        """Give the offset and text of everything that a slot could take, event or no event."""
        if slot.pattern:
            _, firsts, ends = self._cover(slot)
            starts, stops = self.items.starts[firsts].tolist(), self.items.ends[ends - 1].tolist()
            for start, stop in zip(starts, stops, strict=True):
                yield start, " ".join(self.items.text[start:stop].split())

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
                fill = Fill(slot.name, text, *place, constant=True)
                owners = [each for each in event.fills if each.slot in slot.of and not each.owner]
                tied = [replace(fill, owner=owner) for owner in owners]
                event.fills.extend(tied if slot.of else [fill])
