"""More sentences to learn names from: model-labelled ones, and copies with other names or case."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from tools.train.fit import Examples
from tools.train.labelled import CASES
from tools.train.names import teacher
from tools.train.names.lists import Lists
from tools.train.names.marked import Marked, Span
from wordglass.arrays import bounds_of, lengths_of
from wordglass.extraction.names.kinds import LEARNT
from wordglass.extraction.names.labels import LABELS, labels_of

Lesson = tuple[Sequence[Marked], float]
"""Sentences, and what each of their words weighs."""

LEAST_SURENESS = 0.6
FROM_LISTS = 0.5
"""The share of new names that come from the word lists. The rest come from other sentences."""
RECASED = (0.45, 0.1, 0.02, 0.02)
"""The share of the sentences that is copied in each of `CASES`."""


def model_labelled(sentences: Sequence[list[str]]) -> Iterator[Marked]:
    """A sentence is left out if the teacher is unsure of any word in it."""
    chances = teacher.label(sentences)
    for words, (start, end) in zip(
        sentences, pairwise(bounds_of(lengths_of(sentences))), strict=True
    ):
        if chances[start:end].max(1).min() >= LEAST_SURENESS:
            marks = [teacher.MARKS[best] for best in chances[start:end].argmax(1)]
            yield Marked(words, [span for span in _spans(marks) if span[2] in LEARNT])


def _spans(marks: list[str]) -> list[Span]:
    spans: list[Span] = []
    for place, mark in enumerate(marks):
        goes_on = mark[0] == "I" and spans and spans[-1][1:] == (place, mark[2:])
        if mark != "O":
            spans.append((spans.pop()[0] if goes_on else place, place + 1, mark[2:]))
    return spans


def renamed(sentences: Sequence[Marked], lists: Lists, copies: int) -> Iterator[Marked]:
    """Put other names of the same kind in, so that the model has to look at the context."""
    draws, seen = random.Random(0), defaultdict(set)
    for sentence in sentences:
        for first, last, kind in sentence.names:
            seen[kind, last - first > 1].add(tuple(sentence.words[first:last]))
    pools = {key: sorted(each) for key, each in seen.items()}
    places = lists.lands + lists.cities + lists.towns

    def listed(names: list[str]) -> list[str]:
        return names[int(len(names) * draws.random() ** 3)].split()  # The commoner come first.

    def other(kind: str, is_long: bool) -> Sequence[str]:
        if kind == "ORG" or draws.random() > FROM_LISTS:
            return draws.choice(pools[kind, is_long])
        if kind == "LOC":
            return listed(places)
        if not is_long:
            return listed(draws.choice([lists.given, lists.surnames]))
        middle = draws.choice([[], [], [], listed(lists.given), listed(lists.surnames)])
        return listed(lists.given) + middle + listed(lists.surnames)

    for sentence in [each for each in sentences if each.names] * copies:
        words: list[str] = []
        names, done = [], 0
        for first, last, kind in sentence.names:
            words += sentence.words[done:first]
            name = other(kind, last - first > 1)
            names.append((len(words), len(words) + len(name), kind))
            words += map(str.lower, name) if sentence.words[first].islower() else name
            done = last
        yield Marked(words + sentence.words[done:], names)


def examples_of(lessons: Sequence[Lesson]) -> Examples:
    weighted = [(sentence, weight) for sentences, weight in lessons for sentence in sentences]
    draws, originals = random.Random(0), list(weighted)
    for case, share in zip(CASES, RECASED, strict=True):
        chosen = draws.sample(originals, int(share * len(originals)))
        weighted += [(Marked([*map(case, s.words)], s.names), weight) for s, weight in chosen]

    sentences = [sentence.words for sentence, _ in weighted]
    sizes = lengths_of(sentences)
    labels = np.zeros(sizes.sum(), np.intp)
    for (sentence, _), start in zip(weighted, bounds_of(sizes).tolist(), strict=False):
        for first, last, kind in sentence.names:
            labels[start + first : start + last] = labels_of(kind, last - first)
    targets = np.zeros((len(labels), len(LABELS)), np.float32)
    targets[np.arange(len(labels)), labels] = np.repeat([weight for _, weight in weighted], sizes)
    return Examples(sentences, targets)  # type: ignore[arg-type]
