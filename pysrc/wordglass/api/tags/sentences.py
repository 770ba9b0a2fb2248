"""Tagged sentences, and why a word has its tag."""

from dataclasses import dataclass

import numpy as np

from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.sentence_pages import SentencesWanted, sentence_page
from wordglass.api.tags.taggers import TAGGERS, TaggerParameters
from wordglass.api.workspace import Workspace
from wordglass.tagging.models import Tagger
from wordglass.tagging.tagged import Tagged, TaggedSentence, tag


@dataclass(frozen=True)
class TagsParameters(TaggerParameters, SentencesWanted):
    rival: str | None = None
    """Another tagger, whose tags are given where they differ."""


@dataclass(frozen=True)
class Dissent:
    sentence: int
    word: int
    tag: str


@dataclass(frozen=True)
class TagsPage:
    sentences: list[TaggedSentence]
    start: int
    previous: int | None
    next: int | None
    total: int
    at_caret: int | None
    """The sentence that the caret is in, or has just left."""
    dissents: list[Dissent]
    notes: list[str]


def page(workspace: Workspace, asked: TagsParameters) -> TagsPage:
    """Tag one page of sentences."""
    corpus, own = workspace.corpus, sentence_page(workspace, asked)
    tagged = tag(corpus, asked.tagger_in(corpus), sentences=own.numbers)
    return TagsPage(
        list(tagged.sentences()),
        own.start,
        own.previous,
        own.end if own.end < own.total else None,
        own.total,
        own.at_caret,
        _dissents(tagged, asked.tagger_in(corpus, asked.rival)) if asked.rival else [],
        tagged.notes(),
    )


def _dissents(tagged: Tagged, rival: Tagger) -> list[Dissent]:
    """The rival is given the same words, so that each has a tag from both."""
    theirs = Tagged(tagged.corpus, tagged.words, rival).tags
    places = (
        (sentence, word)
        for sentence, size in zip(
            tagged.numbers, np.diff(tagged.words.sentence_bounds), strict=True
        )
        for word in range(size)
    )
    rows = zip(places, tagged.tags, theirs, strict=True)
    return [Dissent(*place, other) for place, own, other in rows if own != other]


@dataclass(frozen=True)
class TagCount:
    tag: str
    count: int


@dataclass(frozen=True)
class TagCounts:
    counts: list[TagCount]
    """The tags that occur, commonest first."""
    words: int
    sentences: int


def counts(workspace: Workspace, asked: TaggerParameters) -> TagCounts:
    """Tag the whole corpus, and count each tag."""
    tagged = tag(workspace.corpus, asked.tagger_in(workspace.corpus))
    totals = zip(tagged.tagger.tags, np.bincount(tagged.tag_ids).tolist(), strict=False)
    found = [TagCount(name, total) for name, total in totals if total]
    found.sort(key=lambda each: (-each.count, each.tag))
    return TagCounts(found, len(tagged), len(tagged.numbers))


@dataclass(frozen=True)
class TagCell(TaggerParameters):
    sentence: int
    word: int


def working(workspace: Workspace, cell: TagCell) -> Working:
    """Show why one word has its tag."""
    tagger = cell.tagger_in(workspace.corpus)
    tagged = tag(workspace.corpus, tagger, sentences=range(cell.sentence, cell.sentence + 1))
    step = tagged.working(cell.sentence, cell.word)
    form, name = tagged.words.forms()[cell.word], tagged.tags[cell.word]
    title = f"Why “{form}” is {name} in sentence {cell.sentence + 1}"
    derivation = Derivation(TAGGERS[cell.model], step)
    # The documents are marked by token, so `n't` is found as `don't`.
    token = int(np.searchsorted(tagged.words.token_bounds, cell.word, side="right")) - 1
    [word] = tagged.words.tokens[token : token + 1].types()
    return working_of(workspace, "tags.working", cell, title, derivation, word=word)
