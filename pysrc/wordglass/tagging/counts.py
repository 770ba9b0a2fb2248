"""All that an HMM learns from tagged sentences, with any tag set: two tables of counts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordglass.arrays import Ints, packed, unpacked
from wordglass.corpus.characters import normalise
from wordglass.errors import InputError


@dataclass(frozen=True, eq=False)
class Counts:
    tags: list[str]
    words: list[str]
    lexicon: Ints
    """How often each word has each tag."""
    trigrams: Ints
    """How often each three tags follow each other. One more than `tags` is the sentence's edge."""

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            tags=packed(self.tags),
            words=packed(self.words),
            # A tag at a time, the zeros lie in long runs and compress better.
            lexicon=np.ascontiguousarray(self.lexicon.T, "<i4"),
            trigrams=self.trigrams.astype("<i4"),
        )

    @classmethod
    def load(cls, path: Path) -> Counts:
        with np.load(path) as file:
            tags, words = unpacked(file["tags"]), unpacked(file["words"])
            return cls(tags, words, np.ascontiguousarray(file["lexicon"].T), file["trigrams"])


def counts_of(sentences: Iterable[Sequence[tuple[str, str]]]) -> Counts:
    """Count sentences of (word, tag) pairs."""
    tagged = [[(normalise(word), tag) for word, tag in each] for each in sentences if each]
    if not tagged:
        raise InputError("There are no tagged words to learn from.")
    pairs = [pair for sentence in tagged for pair in sentence]
    words, tags = (
        {name: number for number, name in enumerate(sorted(set(column)))}
        for column in zip(*pairs, strict=True)
    )
    lexicon = np.zeros((len(words), len(tags)), np.int32)
    np.add.at(lexicon, ([words[word] for word, _ in pairs], [tags[tag] for _, tag in pairs]), 1)

    edge = len(tags)
    trigrams = np.zeros((edge + 1,) * 3, np.int32)
    for sentence in tagged:
        path = [edge, edge, *(tags[tag] for _, tag in sentence), edge]
        np.add.at(trigrams, (path[:-2], path[1:-1], path[2:]), 1)
    return Counts(list(tags), list(words), lexicon, trigrams)
