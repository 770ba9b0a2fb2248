"""Texts that are translations of one another, line for line."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, bounds_of, lengths_of
from wordglass.corpus import Corpus
from wordglass.corpus.pages import PAGE_BREAK
from wordglass.errors import InputError

MOST_TEXTS = 12
LINES_AS_EVIDENCE = 10
LEAST_CORRELATION = 0.5


@dataclass(frozen=True, eq=False)
class Alignment:
    corpus: Corpus
    starts: list[Ints]
    """For each source, where each of its lines starts."""
    sizes: list[Ints]

    @property
    def names(self) -> list[str]:
        return [source.name or f"text {n}" for n, source in enumerate(self.corpus.sources, 1)]

    @property
    def is_likely(self) -> bool:
        """Poems may have as many lines by chance, but a translation's are long where its are."""
        if len(self.sizes[0]) < LINES_AS_EVIDENCE:
            return len(self.sizes[0]) > 1
        with np.errstate(invalid="ignore"):
            return bool((np.corrcoef(self.sizes) >= LEAST_CORRELATION).all())

    def at(self, offset: int) -> tuple[int, list[str]]:
        """Give the source that an offset of the corpus is in, and its line in every source."""
        own = bisect_right(self.corpus.source_offsets, offset) - 1
        line = max(bisect_right(self.starts[own], offset - self.corpus.source_offsets[own]) - 1, 0)
        return own, [
            source.text[starts[line] : starts[line] + sizes[line]].strip()
            for source, starts, sizes in zip(
                self.corpus.sources, self.starts, self.sizes, strict=True
            )
        ]

    def beside(self, offset: int) -> list[tuple[str, str]]:
        """Give the name and the line of each source but the one that the offset is in."""
        own, lines = self.at(offset)
        return [pair for n, pair in enumerate(zip(self.names, lines, strict=True)) if n != own]


def aligned(corpus: Corpus) -> Alignment:
    """A blank line holds the place of a missing one, or failing that counts for nothing."""
    if not 2 <= len(corpus.sources) <= MOST_TEXTS:
        raise InputError(f"Parallel texts are 2 to {MOST_TEXTS} files, a translation in each.")
    unpaged = (source.text.replace(PAGE_BREAK, " ") for source in corpus.sources)
    texts = [text.rstrip().splitlines(keepends=True) for text in unpaged]
    sizes = list(map(lengths_of, texts))
    starts = [bounds_of(each)[:-1] for each in sizes]
    if len(set(map(len, texts))) > 1:
        filled = [~np.fromiter(map(str.isspace, lines), np.bool_) for lines in texts]
        starts, sizes = (
            [column[kept] for column, kept in zip(columns, filled, strict=True)]
            for columns in (starts, sizes)
        )
    found = Alignment(corpus, starts, sizes)
    if len(set(map(len, sizes))) > 1 or not len(sizes[0]):
        counts = ", ".join(f"{n} has {len(s):,}" for n, s in zip(found.names, sizes, strict=True))
        raise InputError(f"Parallel texts need the same number of lines, but {counts}.")
    return found


def aligned_if_possible(corpus: Corpus) -> Alignment | None:
    try:
        return aligned(corpus)
    except InputError:
        return None


def alignment_of(corpus: Corpus, parallel: bool | None = None) -> Alignment | None:
    """With None, the texts are taken as parallel if they look it."""
    if parallel is not None:
        return aligned(corpus) if parallel else None
    found = aligned_if_possible(corpus)
    return found if found and found.is_likely else None
