"""Turn a treebank back into running text, and compare what is found there with its annotation."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from wordglass.arrays import Ints, bounds_of
from wordglass.corpus import Corpus, Tokens
from wordglass.evaluation.measures import scores_of
from wordglass.tagging.treebank import Treebank


def raw_corpus(gold: Treebank) -> Corpus:
    """Part sentences by a space and paragraphs by a blank line."""
    [source] = gold.corpus.sources
    pieces = []
    for line, comments in zip(source.text.split("\n")[:-1], gold.comments, strict=True):
        opens_paragraph = any(key.startswith(("newpar", "newdoc")) for key in comments)
        pieces += ["\n\n" if opens_paragraph else " ", line]
    return gold.corpus.edited([replace(source, text="".join(pieces))])


def spans(tokens: Tokens, bounds: Ints | None = None) -> list[tuple[int, int]]:
    """Locate tokens, or runs of them, by offsets that do not count white space."""
    solid = bounds_of(np.array([not character.isspace() for character in tokens.text], np.intp))
    starts, ends = solid[tokens.starts], solid[tokens.ends]
    if bounds is not None:
        starts, ends = starts[bounds[:-1]], ends[bounds[1:] - 1]
    return list(zip(starts.tolist(), ends.tolist(), strict=True))


def f1(found: Sequence[Hashable], gold: Sequence[Hashable]) -> float:
    """Items may repeat, as the two words of `du` have one span."""
    return float(scores_of((Counter(found) & Counter(gold)).total(), len(found), len(gold)).f)
