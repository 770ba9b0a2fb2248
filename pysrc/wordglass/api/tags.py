"""The operations of the Tags view."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import numpy as np

from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.taggers import TAGGERS, TaggerParameters
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError
from wordglass.tagging.models import Tagger
from wordglass.tagging.tagged import Tagged, TaggedSentence, sentence_count, tag


@dataclass(frozen=True)
class Caret:
    source: str
    offset: int


@dataclass(frozen=True)
class TagsParameters(TaggerParameters):
    rival: str | None = None
    """Another tagger, whose tags are given where they differ."""
    start: int = 0
    count: int = 50
    most_tokens: int = 400
    """A page stops short of this many, unless its first sentence alone has more."""
    caret: Caret | None = None
    """Asks for the page that holds this place, whatever `start` says."""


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
    """Tag one page of sentences. One that starts past the end, as after an edit, is the last."""
    corpus = workspace.corpus
    if asked.start < 0 or asked.count < 1:
        raise InputError("A page cannot have a negative start, or fewer than one sentence.")
    total = sentence_count(corpus)
    bounds: list[int] = corpus.sentence_bounds.tolist()

    def end_of(start: int) -> int:
        fitting = bisect_right(bounds, bounds[start] + asked.most_tokens) - 1
        return max(start + 1, min(start + asked.count, fitting))

    at_caret = _sentence_at(workspace, asked.caret) if asked.caret else None
    wanted = min(asked.start, total - 1) if at_caret is None else at_caret
    # Pages are laid out from the first sentence, so that they stay put while the caret moves.
    starts = [0]
    while (end := end_of(starts[-1])) <= wanted:
        starts.append(end)
    start = asked.start if at_caret is None and asked.start < total else starts[-1]
    end = end_of(start)

    tagged = tag(corpus, asked.tagger_in(corpus), sentences=range(start, end))
    return TagsPage(
        list(tagged.sentences()),
        start,
        starts[bisect_left(starts, start) - 1] if start else None,
        end if end < total else None,
        total,
        at_caret,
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


def _sentence_at(workspace: Workspace, caret: Caret) -> int:
    corpus, size = workspace.corpus, len(workspace.source(caret.source).text)
    origin = int(corpus.source_offsets[workspace.source_numbers[caret.source]])
    offset = min(max(workspace.offsets(caret.source).code_points(caret.offset), 0), size)
    openings = corpus.tokens.starts[corpus.sentence_bounds[:-1]]
    first, last = np.searchsorted(openings, [origin, origin + offset + 1]).tolist()
    # Before its source's first sentence, the caret belongs to that one, not to the source before.
    return int(min(max(first, last - 1), len(openings) - 1))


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
