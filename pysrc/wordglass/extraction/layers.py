"""One sentence as the cascade sees it, a layer at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordglass.extraction.grammar.groups import VOICES
from wordglass.extraction.items import ENTITIES, POS, Items
from wordglass.extraction.names import KINDS
from wordglass.extraction.passage import Passage
from wordglass.extraction.rules.rule_set import Rule
from wordglass.extraction.templates import Event


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    label: str
    detail: str = ""
    rule: Rule | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Layer:
    name: str
    marks: list[Mark]


def layers_of(passage: Passage, sentence: int, events: list[Event]) -> list[Layer]:
    row = sentence - passage.first
    return [
        Layer("Words", list(_words(passage.tagging.words, row))),
        Layer("Multiwords and names", list(_names(passage, row))),
        Layer("Groups", list(_groups(passage, row))),
        Layer("Complex phrases", list(_phrases(passage, row))),
        Layer("Events", list(map(_event, events))),
    ]


def _mark(items: Items, first: int, end: int, label: str, detail: str = "") -> Mark:
    return Mark(int(items.starts[first]), int(items.ends[end - 1]), label, detail)


def _words(words: Items, row: int) -> Iterator[Mark]:
    for word in range(*words.bounds[row : row + 2]):
        yield _mark(words, word, word + 1, POS[words.pos[word]])


def _names(passage: Passage, row: int) -> Iterator[Mark]:
    """A listed item shows its list, and a run of others the kind of name that it is."""
    items = passage.items
    item, end = items.bounds[row : row + 2].tolist()
    while item < end:
        first, item = item, item + 1
        if name := items.sense(first).own_list:
            yield _mark(items, first, item, f"@{name}")
        elif kind := items.entities[first]:
            while item < end and items.entities[item] == kind and not items.sense(item).lists:
                item += 1
            yield _mark(items, first, item, KINDS[ENTITIES[kind]])


def _groups(passage: Passage, row: int) -> Iterator[Mark]:
    groups = passage.parse.groups
    for group in range(*groups.bounds[row : row + 2]):
        kind, first, end = groups.kinds[group], groups.firsts[group], groups.ends[group]
        if kind == "N":
            yield _mark(groups.items, first, end, "noun group")
        elif kind in VOICES:
            yield _mark(groups.items, first, end, "verb group", passage.parse.voice(group))


def _phrases(passage: Passage, row: int) -> Iterator[Mark]:
    groups, phrases = passage.parse.groups, passage.parse.phrases
    group, end = groups.bounds[row : row + 2].tolist()
    while group < end:
        if links := phrases.links(group):
            label = ", ".join(dict.fromkeys(link for link, _ in links))
            first, group = groups.firsts[group], links[-1][1]
            yield _mark(groups.items, first, groups.ends[group], label)
        group += 1


def _event(event: Event) -> Mark:
    parts = [f"{fill.slot} = {fill.shown}" for fill in event.fills]
    fills = ", ".join([*parts, event.rule.flag]).strip(", ")
    detail = f"{event.form}: {fills}" if event.form else fills
    return Mark(event.start, event.end, event.rule.name, detail, event.rule)
