"""Data for pencil and paper, drawn from a seed.

Answer codes are marked by drawing their data again, so what a seed gives must never change.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")
Sentence = list[tuple[str, str]]
"""Words with their tags."""

NOUNS = ("cats", "dogs", "birds", "fish", "sheep", "geese", "bears", "people", "goats", "owls")
VERBS = ("see", "chase", "like", "watch", "follow", "hear", "fear", "feed")
ADJECTIVES = ("big", "old", "wild", "small", "young", "grey", "shy")


class Dice:
    """Python promises to keep `random()` the same in every version, and none of its other draws."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode("utf-8", "replace")).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def one_of(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def some_of(self, items: Sequence[Item], count: int) -> list[Item]:
        return sorted(items, key=lambda _: self._random())[:count]


def tagged_sentences(dice: Dice, count: int, *, clauses: int = 1) -> list[Sentence]:
    """Write different sentences on so few words that they share some."""
    nouns, verbs = dice.some_of(NOUNS, 4), dice.some_of(VERBS, 2)
    adjectives = dice.some_of(ADJECTIVES, 2)

    def noun_phrase() -> Sentence:
        return [
            *[("the", "DET")] * dice.chance(0.4),
            *[(dice.one_of(adjectives), "ADJ")] * dice.chance(0.35),
            (dice.one_of(nouns), "NOUN"),
        ]

    def clause() -> Sentence:
        return [*noun_phrase(), (dice.one_of(verbs), "VERB"), *noun_phrase()]

    found: list[Sentence] = []
    while len(found) < count:
        sentence = clause()
        for _ in range(dice.between(1, clauses) - 1):
            sentence += [("and", "CCONJ"), *clause()]
        if sentence not in found:
            found.append(sentence)
    return found


def sentences(dice: Dice, count: int, *, clauses: int = 1) -> list[str]:
    drawn = tagged_sentences(dice, count, clauses=clauses)
    return [" ".join(word for word, _ in sentence) for sentence in drawn]
