"""What counting needs of a tagger, which is in a layer above it and so is passed in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Protocol

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, lengths_of, ranges
from wordglass.corpus import Corpus
from wordglass.errors import InputError


class Tags(Protocol):
    """Token i has the tag `vocabulary[ids[i]]`, or if it is several words, `parts[ids[i]]`."""

    @property
    def vocabulary(self) -> Sequence[str]: ...
    @property
    def ids(self) -> Ints: ...
    @property
    def parts(self) -> Mapping[int, Sequence[str]]: ...
    def having(self, values: Iterable[str]) -> Mask: ...


Tagger = Callable[[Corpus], Tags]


def tag_names(tags: Tags) -> list[str]:
    return sorted({name for at, name in enumerate(tags.vocabulary) if at not in tags.parts})


def tags_of_words(tags: Tags, ids: Ints) -> tuple[list[str], Ints, Ints]:
    """Give the tags' names, each word's tag, and the bounds of each token's words."""
    listed = [tags.parts.get(at, [name]) for at, name in enumerate(tags.vocabulary)]
    names = sorted(set(chain(*listed)))
    numbers, sizes = np.array([names.index(name) for name in chain(*listed)]), lengths_of(listed)
    words = ranges(bounds_of(sizes)[ids], sizes[ids])
    return names, numbers[words], bounds_of(sizes[ids])


def tags_of(corpus: Corpus, tagger: Tagger | None) -> Tags:
    if tagger is None:
        raise InputError("Tags need a tagger: pass tagger=wordglass.pos_tags.")
    return tagger(corpus)
