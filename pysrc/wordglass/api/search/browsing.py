"""The inverted index, a page at a time."""

from dataclasses import dataclass, replace

import numpy as np

from wordglass.api.results import DocumentLabel, labels_of, page_of
from wordglass.api.search.asking import IndexParameters
from wordglass.api.workspace import Workspace
from wordglass.arrays import Ints
from wordglass.counting.ranking import most_first
from wordglass.errors import choose
from wordglass.search.index import Index
from wordglass.search.passages import Passage, passage_of

ORDERS = {"alphabet": "A to Z", "frequency": "Most documents first"}
POSTINGS_LISTED = 6
POSITIONS_LISTED = 6
MOST_POSITIONS = 200
MOST_WORDS = 30


@dataclass(frozen=True)
class IndexPageParameters(IndexParameters):
    find: str = ""
    order: str = "alphabet"
    start: int = 0
    count: int = 40


@dataclass(frozen=True)
class ListedPosting:
    label: DocumentLabel
    count: int
    positions: list[int]
    """The first of them."""
    passage: Passage | None = None


@dataclass(frozen=True)
class IndexEntry:
    term: str
    frequency: int
    postings: list[ListedPosting]
    """The first of them."""


@dataclass(frozen=True)
class IndexPage:
    terms: int
    entries: int
    positions: int
    found: int
    start: int
    rows: list[IndexEntry]
    widest: int
    """The most postings that a row lists."""


def terms(workspace: Workspace, asked: IndexPageParameters) -> IndexPage:
    """List terms, each with its document frequency and its first postings."""
    choose(ORDERS, asked.order, "order")
    index = asked.engine(workspace).index
    found = workspace.kept(_found, index, asked.find.strip(), asked.order)
    page = page_of(len(found), asked.start, asked.count)
    rows = [
        IndexEntry(
            term,
            index.frequency(term),
            _listed(index, term, range(POSTINGS_LISTED), POSITIONS_LISTED),
        )
        for term in map(index.terms.__getitem__, found[page.start : page.stop].tolist())
    ]
    sizes = len(index.terms), len(index.postings.terms), len(index.occurrences.ids)
    widest = min(int(index.postings.document_frequencies.max()), POSTINGS_LISTED)
    return IndexPage(*sizes, len(found), page.start, rows, widest)


def _found(index: Index, text: str, order: str) -> Ints:
    found = index.found_by(text) if text else np.arange(len(index.terms))
    if order == "alphabet":
        return found
    return found[most_first(index.postings.document_frequencies[found])]


def _listed(index: Index, term: str, page: range, most: int) -> list[ListedPosting]:
    found = index.postings_list(term, page.start, page.stop)
    labels = labels_of(index.corpus, (posting.document for posting in found))
    return [
        ListedPosting(label, len(posting.positions), posting.positions[:most])
        for label, posting in zip(labels, found, strict=True)
    ]


@dataclass(frozen=True, kw_only=True)
class PostingsParameters(IndexParameters):
    term: str
    start: int = 0
    count: int = 10


@dataclass(frozen=True)
class PostingsPage:
    term: str
    words: list[str]
    """Those that count as the term."""
    frequency: int
    start: int
    postings: list[ListedPosting]


def postings(workspace: Workspace, asked: PostingsParameters) -> PostingsPage:
    """List the documents that have a term, with its positions in each."""
    index, term = asked.engine(workspace).index, asked.term
    page = page_of(index.frequency(term), asked.start, asked.count)
    listed = [
        replace(each, passage=passage_of(index, each.label.document, {term: 1}))
        for each in _listed(index, term, page, MOST_POSITIONS)
    ]
    words = index.words_of(term)[:MOST_WORDS]
    return PostingsPage(term, words, index.frequency(term), page.start, listed)
