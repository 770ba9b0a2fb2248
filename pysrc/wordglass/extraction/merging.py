"""The last layer: merge the partial templates that tell of one incident."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby

from wordglass.extraction.conversions import CONVERSIONS, NAME, Mention
from wordglass.extraction.english import noun_stems
from wordglass.extraction.lexicon import squashed
from wordglass.extraction.rules import DEFAULT, DETAIL, IGNORE, RuleSet, Slot
from wordglass.extraction.templates import Event, Fill, Template

LOOK_BACK = 12
"""How many of the latest templates an event may join, and fills of a slot a fill may."""


@lru_cache(1 << 14)
def words_in(text: str) -> frozenset[str]:
    return frozenset(noun_stems(squashed(word))[:2][-1] for word in re.findall(r"\w[\w'’.]*", text))


class FullNames:
    """The names in a report, to find `Roberto Garcia Alvarado` from `Garcia`."""

    def __init__(self, names: Iterable[str]) -> None:
        self._holding: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            for word in words_in(name):
                self._holding.setdefault(word, []).append(name)

    def fullest(self, name: str) -> str:
        """A name of two words or more is taken as it is, unless the report began with a longer."""
        words = words_in(name)
        holding = self._holding.get(min(words, default=""), [])[: 4 * LOOK_BACK]
        fuller = (each for each in holding if words <= words_in(each) and len(words_in(each)) > 1)
        return next(fuller, name)


class Merger:
    def __init__(self, rules: RuleSet, names: FullNames) -> None:
        self.rules, self.names = rules, names
        self.slots = {slot.name: slot for slot in rules.slots}
        self._has_distinct = any(slot.distinct for slot in rules.slots)
        self.defaults: dict[str, Fill] = {}
        self._support: Counter[Fill] = Counter()
        self._joined: dict[Fill, Fill] = {}

    def templates(self, events: list[Event]) -> list[Template]:
        for event in events:
            for fill in event.fills if event.rule.flag == DEFAULT else ():
                self.defaults.setdefault(fill.slot, self._converted(fill))
        templates: list[Template] = []
        recent: list[Template] = []
        for _, own in groupby(events, lambda event: event.sentence):
            for part in self._parts(list(own)):
                whole = self._home_of(part, recent)
                if whole is None:
                    templates.append(whole := part)
                else:
                    recent.remove(whole)
                    self._absorb(whole, part)
                recent = [whole, *recent[:LOOK_BACK]]
        return [self._finished(each) for each in templates if self._is_kept(each)]

    def _converted(self, fill: Fill) -> Fill:
        conversion = self.slots[fill.slot].conversion
        if conversion and not fill.constant:
            default = self.defaults.get(fill.slot)
            mention = Mention(fill.text, fill.listed, default.text if default else "")
            text = CONVERSIONS[conversion].convert(mention)
            if conversion == NAME and (text := self.names.fullest(text)) != fill.text:
                fill.aliases += (fill.text,)
            fill.text = text
        return fill

    def _parts(self, events: list[Event]) -> list[Template]:
        """Merge the events of one sentence, and give each result the details of that sentence."""
        if any(event.rule.flag == IGNORE for event in events):
            return []
        parts: list[Template] = []
        for event in events:
            if not event.rule.flag:
                part = self._template_of(event)
                agreeing = (each for each in parts[-LOOK_BACK:] if self._agree(each, part))
                if whole := next(agreeing, None):
                    self._absorb(whole, part)
                else:
                    parts.append(part)
        for event in events:
            for part in parts[:LOOK_BACK] if event.rule.flag == DETAIL else ():
                if self._agree(part, detail := self._template_of(event)):
                    self._absorb(part, detail)
        return parts

    def _template_of(self, event: Event) -> Template:
        """Copy an event's fills, so that it still shows what it matched once they are merged."""
        template, copies = Template(events=[event]), {}
        for fill in event.fills:
            copies[fill] = self._converted(replace(fill))
        for copy in sorted(copies.values(), key=lambda fill: fill.owner is not None):
            copy.owner = copy.owner and copies[copy.owner]
            self._add(template, copy)
        return template

    def _home_of(self, part: Template, recent: list[Template]) -> Template | None:
        """Prefer the incident that has the same name in it, and then the one last told of."""
        alike = [whole for whole in recent if self._agree(whole, part, constants_only=True)]
        named = (whole for whole in alike if self._share(whole, part, names_only=True))
        others = (w for w in alike if self._agree(w, part) and not self._is_new(part, w))
        # What names no target of its own is more likely misdated than another incident.
        vague = alike if self._has_distinct and not self._is_distinct(part) else []
        return next(chain(named, others, vague), None)

    def _is_distinct(self, template: Template) -> bool:
        return any(self.slots[name].distinct for name in template.fills)

    def _share(self, whole: Template, part: Template, *, names_only: bool) -> bool:
        return any(
            self._same(each, fill)
            for name, fills in part.fills.items()
            if (self.slots[name].conversion == NAME if names_only else self.slots[name].distinct)
            for fill in fills
            for each in whole.fills.get(name, ())[-LOOK_BACK:]
        )

    def _is_new(self, part: Template, whole: Template) -> bool:
        """Another target, with a date or place that the incident so far lacked, is another's."""
        if not (self._is_distinct(whole) and self._is_distinct(part)):
            return False
        placed = any(
            self.slots[name].one and not fills[0].constant and name not in whole.fills
            for name, fills in part.fills.items()
        )
        return placed and not self._share(whole, part, names_only=False)

    def _agree(self, whole: Template, part: Template, *, constants_only: bool = False) -> bool:
        return all(
            _narrower(self.slots[name], whole.fills[name][0], fills[0])
            for name, fills in part.fills.items()
            if self.slots[name].one
            and name in whole.fills
            and (fills[0].constant or not constants_only)
        )

    def _absorb(self, whole: Template, part: Template) -> None:
        whole.events += part.events
        fills = [fill for fills in part.fills.values() for fill in fills]
        for fill in sorted(fills, key=lambda fill: fill.owner is not None):
            self._add(whole, fill)

    def _add(self, template: Template, fill: Fill) -> None:
        slot, fills = self.slots[fill.slot], template.fills.setdefault(fill.slot, [])
        while fill.owner in self._joined:
            fill.owner = self._joined[fill.owner]
        if slot.one and fills:
            fills[0] = _narrower(slot, fills[0], fill) or fills[0]
            return
        for place in range(max(len(fills) - LOOK_BACK, 0), len(fills)):
            known = fills[place]
            if fill.constant and known.constant and fill.owner and known.owner is fill.owner:
                fills[place] = _narrower(slot, known, fill) or known
                return
            if self._same(known, fill):
                self._joined[fill] = known
                self._support[known] += self._support[fill] + 1
                known.owner = known.owner or fill.owner
                forms = dict.fromkeys((known.text, *known.aliases, fill.text, *fill.aliases))
                known.aliases = tuple(forms)[1:LOOK_BACK]
                return
        fills.append(fill)

    def _same(self, one: Fill, other: Fill) -> bool:
        """Two fills are one thing if they are listed as one, or one has all the other's words."""
        if one.owner and other.owner and one.owner is not other.owner:
            return False
        if one.constant or other.constant:
            return one.text == other.text and one.owner is other.owner
        if self.slots[one.slot].anywhere and one.listed and one.listed == other.listed:
            return True
        words, others = words_in(one.text), words_in(other.text)
        return words <= others or others <= words

    def _is_kept(self, template: Template) -> bool:
        return all(any(name in template.fills for name in names) for names in self.rules.keep)

    def _finished(self, template: Template) -> Template:
        fills = dict(self._final_fills(template))
        kept = {fill for each in fills.values() for fill in each}
        for fill in kept:
            while fill.owner in self._joined:
                fill.owner = self._joined[fill.owner]
        owned = {
            name: [f for f in own if not f.owner or f.owner in kept] for name, own in fills.items()
        }
        events = sorted(template.events, key=lambda event: event.start)
        return Template({name: own for name, own in owned.items() if own}, events)

    def _final_fills(self, template: Template) -> Iterator[tuple[str, list[Fill]]]:
        copies: dict[Fill, Fill] = {}
        for slot in self.rules.slots:
            if fills := template.fills.get(slot.name):
                best = sorted(fills, key=lambda fill: -self._support[fill])[: slot.most]
                yield slot.name, sorted(best, key=lambda fill: fill.start)
            elif default := self.defaults.get(slot.name):
                vague = CONVERSIONS[slot.conversion].vague if slot.conversion else str
                if not default.owner or default.owner.slot not in template.fills:
                    copies[default] = replace(default, text=vague(default.text))
                    copies[default].owner = default.owner and copies.get(default.owner)
                    yield slot.name, [copies[default]]


def _narrower(slot: Slot, one: Fill, other: Fill) -> Fill | None:
    """Give whichever of two values says all that the other does: `Peru: Lima` for `Peru`."""
    for narrow, wide in (one, other), (other, one):
        within = f"{narrow.text}:".lower().startswith(f"{wide.text}:".lower())
        if within or narrow.text in slot.narrows.get(wide.text, ()):
            return narrow
    return None
