"""Operations on the documents themselves."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from wordglass.api.workspace import Workspace
from wordglass.corpus.characters import normalise
from wordglass.corpus.terms import PUNCTUATION, index_of
from wordglass.working import Span

MOST_MARKS = 2000


@dataclass(frozen=True)
class OutlineParameters:
    """`source`, `start` and `end` give the stretch of text that is in sight."""

    source: str | None = None
    start: int = 0
    end: int = 5000
    word: str = ""


@dataclass(frozen=True)
class DocumentStart:
    offset: int
    name: str


@dataclass(frozen=True)
class Outline:
    documents: int
    sentences: int
    tokens: int
    words: int
    terms: int
    split: str
    starts: list[DocumentStart]
    marks: tuple[Span, ...]
    """Where `word` occurs, in any spelling that counts as the same term."""
    pages: list[DocumentStart]


def outline(workspace: Workspace, asked: OutlineParameters) -> Outline:
    """Count the corpus, and find the documents and a chosen word in the text that is in sight."""
    corpus = workspace.corpus
    starts: list[DocumentStart] = []
    pages: list[DocumentStart] = []
    marks: tuple[Span, ...] = ()
    if asked.source is not None:
        offsets = workspace.offsets(asked.source)
        origin, start, end = (
            workspace.offset_in_corpus(asked.source, edge) for edge in (0, asked.start, asked.end)
        )
        sight = np.array([start, end + 1], np.int32)
        starts = [
            DocumentStart(
                offsets.units(int(corpus.document_offsets[document]) - origin),
                corpus.document_name(document),
            )
            for document in range(*np.searchsorted(corpus.document_offsets, sight))[:MOST_MARKS]
        ]
        paged = corpus.pages_in(workspace.source_numbers[asked.source])
        in_sight = range(*(bisect_left(paged.starts, edge) for edge in sight - origin))
        pages = [DocumentStart(offsets.units(paged.starts[n]), paged.names[n]) for n in in_sight]
        marks = _marks(workspace, asked.word, *np.searchsorted(corpus.tokens.starts, sight))
    return Outline(
        len(corpus),
        len(corpus.sentence_bounds) - 1,
        len(corpus.tokens),
        int(np.count_nonzero(corpus.terms.ids != PUNCTUATION)),
        len(corpus.terms.vocabulary),
        corpus.chosen_split,
        starts,
        marks,
        pages,
    )


def _marks(workspace: Workspace, word: str, first: int, last: int) -> tuple[Span, ...]:
    corpus = workspace.corpus
    if not word:
        return ()
    # A term from a table is a stem already, and stemming it again could change it.
    term = index_of(word, corpus.terms.vocabulary)
    if term is None:
        [form] = corpus.words.forms([normalise(word)], corpus.language)
        term = index_of(form, corpus.terms.vocabulary)
    if term is None:
        return ()
    found = corpus.tokens[first + np.flatnonzero(corpus.terms.ids[first:last] == term)[:MOST_MARKS]]
    return workspace.in_utf16(corpus.spans(found.starts, found.ends))
