"""The bracketed trees of a corpus, as lists of nodes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordglass.annotated.notations import notation_of
from wordglass.annotated.trees import BRACKETS, PIECE, TRACE, sentences
from wordglass.corpus import Corpus
from wordglass.corpus.characters import normalise


@dataclass(frozen=True)
class TreeNode:
    label: str
    parent: int | None
    """Its parent's place in the list, which is before its own."""
    token: int | None = None
    """For a word of an imported text, its place among the corpus's tokens."""


@dataclass(frozen=True)
class Tree:
    brackets: str
    tokens: range
    """Empty for a tree that is typed into a text, whose brackets and labels are tokens too."""

    def nodes(self) -> list[TreeNode]:
        nodes: list[TreeNode] = []
        opened: list[int | None] = [None]
        tokens = iter(self.tokens)
        for piece in PIECE.finditer(self.brackets):
            parent, word = opened[-1], piece["word"] or piece["bare"]
            # The Penn Treebank puts each tree in a pair of brackets without a label.
            if label := piece["tag"] or (piece["open"] or "").lstrip("( "):
                nodes.append(TreeNode(label, parent))
                parent = len(nodes) - 1
            if word:
                token = next(tokens, None) if label != TRACE and normalise(word) else None
                nodes.append(TreeNode(BRACKETS.get(word, word), parent, token))
            elif piece["open"]:
                opened.append(parent)
            elif len(opened) > 1:
                opened.pop()
        return nodes


def trees_of(corpus: Corpus) -> list[Tree]:
    """Give the trees that came with the files, or that a text consists of."""
    return [tree for number in range(len(corpus.sources)) for tree in _trees_in(corpus, number)]


def _trees_in(corpus: Corpus, number: int) -> Iterator[Tree]:
    source, origin = corpus.sources[number], corpus.source_offsets[number]
    if imported := corpus.imported.get(int(origin)):
        bounds = (np.searchsorted(corpus.tokens.starts, origin) + imported.sentence_bounds).tolist()
        yield from map(Tree, imported.trees, map(range, bounds, bounds[1:]))
    elif is_bracketed(source.text):
        typed = sentences(source.name or "Documents", source.text)
        yield from (Tree(sentence.tree, range(0)) for sentence in typed)


def is_bracketed(text: str) -> bool:
    return "(" in text[:20] and notation_of(text) == "trees"
