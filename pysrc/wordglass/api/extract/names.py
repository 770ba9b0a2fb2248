"""The operations on names."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.sentence_pages import SentencePage, SentencesWanted, sentence_page
from wordglass.api.workspace import Workspace
from wordglass.arrays import grouped
from wordglass.errors import choose
from wordglass.extraction.names import KINDS, Name, Names, names
from wordglass.extraction.names.kinds import LEARNT

MOST_CHARACTERS = 20_000
"""Of a longer sentence, only the start is drawn."""


@dataclass(frozen=True, kw_only=True)
class NamesWanted(SentencesWanted):
    kinds: list[str] = field(default_factory=lambda: list(KINDS))

    def checked_kinds(self) -> list[str]:
        for kind in self.kinds:
            choose(KINDS, kind, "kind of name")
        return self.kinds

    def found(self, workspace: Workspace) -> tuple[SentencePage, Names]:
        self.checked_kinds()
        page = sentence_page(workspace, self)
        return page, names(workspace.corpus, sentences=page.numbers)


@dataclass(frozen=True)
class NameInText:
    before: str
    """The text since the name before, or since the start of the sentence."""
    text: str
    kind: str
    name: int
    """Its place among the names of the sentence, from 0."""


@dataclass(frozen=True)
class NamedSentence:
    sentence: int
    document: str
    names: list[NameInText]
    rest: str


@dataclass(frozen=True)
class NamedText:
    page: SentencePage
    sentences: list[NamedSentence]
    notes: list[str]


def text(workspace: Workspace, asked: NamesWanted) -> NamedText:
    """Give a page of sentences, cut at their names."""
    corpus, (page, found) = workspace.corpus, asked.found(workspace)
    parts, bounds = found.words.parts, found.words.sentence_bounds
    starts, ends = parts.starts[bounds[:-1]].tolist(), parts.ends[bounds[1:] - 1].tolist()
    documents = (np.searchsorted(corpus.document_offsets, starts, side="right") - 1).tolist()
    owned = pairwise(np.searchsorted(found.firsts, bounds).tolist())
    sentences = []
    for number, done, end, document, own in zip(
        page.numbers, starts, ends, documents, owned, strict=True
    ):
        marked, limit = [], min(end, done + MOST_CHARACTERS)
        for place, name in enumerate(range(*own)):
            start, stop = found.starts.item(name), found.ends.item(name)
            if stop > limit:
                break
            if (kind := list(KINDS)[found.kind_ids[name]]) in asked.kinds:
                marked.append(
                    NameInText(corpus.text[done:start], corpus.text[start:stop], kind, place)
                )
                done = stop
        rest = corpus.text[done:limit] + "…" * (limit < end)
        sentences.append(NamedSentence(number, corpus.document_name(document), marked, rest))
    return NamedText(page, sentences, found.notes())


@dataclass(frozen=True)
class NameList:
    page: SentencePage
    names: list[Name]
    """Their offsets count code points, since they are for files and not for the page."""
    notes: list[str]


def listed(workspace: Workspace, asked: NamesWanted) -> NameList:
    """List the names in a page of sentences."""
    page, found = asked.found(workspace)
    return NameList(page, [name for name in found if name.kind in asked.kinds], found.notes())


@dataclass(frozen=True)
class MarkedWords:
    page: SentencePage
    sentences: list[list[tuple[str, str]]]
    notes: list[str]


def marks(workspace: Workspace, asked: NamesWanted) -> MarkedWords:
    """Give each word of a page of sentences with its mark in IOB2."""
    page, found = asked.found(workspace)
    pairs = list(zip(found.words.forms(), found.marks(asked.kinds), strict=True))
    return MarkedWords(page, grouped(pairs, found.words.sentence_bounds), found.notes())


@dataclass(frozen=True)
class NameCell:
    sentence: int
    name: int
    """Its place among the names of the sentence, from 0."""


def working(workspace: Workspace, cell: NameCell) -> Working:
    """Show why a name was found."""
    found = names(workspace.corpus, sentences=range(cell.sentence, cell.sentence + 1))
    step, [name] = found.working(cell.name), found.texts(slice(cell.name, cell.name + 1))
    kind = list(KINDS)[found.kind_ids[cell.name]]
    article = {"ORG": "an ", "MONEY": ""}.get(kind, "a ")
    title = f"Why “{name}” is {article}{KINDS[kind]} in sentence {cell.sentence + 1}"
    derivation = Derivation("Trained model" if kind in LEARNT else "By rule", step)
    return working_of(workspace, "extract.name", cell, title, derivation)
