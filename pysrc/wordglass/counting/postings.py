"""The sparse matrix of counts: how often each term occurs in each document."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, bounds_of, owners_of, run_bounds, stable_order
from wordglass.counting.occurrences import Occurrences


@dataclass(frozen=True, eq=False)
class Postings:
    """One entry for each term that a document has, sorted by term and then by document."""

    terms: Ints
    documents: Ints
    counts: Ints
    term_bounds: Ints
    lengths: Ints
    """The number of terms in each document, counting repeats."""
    order: Ints
    """The occurrences, entry by entry and then in the order of the text."""
    entry_bounds: Ints

    @property
    def document_frequencies(self) -> Ints:
        return np.diff(self.term_bounds)

    @cached_property
    def by_document(self) -> tuple[Ints, Ints]:
        """The entries sorted by document and then by term, and each document's bounds in them."""
        sizes = np.bincount(self.documents, minlength=len(self.lengths))
        return stable_order(self.documents), bounds_of(sizes)

    def of_document(self, document: int) -> Ints:
        order, bounds = self.by_document
        return order[bounds[document] : bounds[document + 1]]

    def of_term(self, term: int) -> slice:
        return slice(*self.term_bounds[term : term + 2])

    def occurrences_of(self, entries: slice) -> Ints:
        return self.order[self.entry_bounds[entries.start] : self.entry_bounds[entries.stop]]

    def entry(self, term: int, document: int) -> int | None:
        start, stop = self.term_bounds.item(term), self.term_bounds.item(term + 1)
        entry = bisect_left(self.documents, document, start, stop)
        return entry if entry < stop and self.documents[entry] == document else None

    def count(self, term: int, document: int) -> int:
        entry = self.entry(term, document)
        return 0 if entry is None else int(self.counts[entry])


def postings_of(occurrences: Occurrences) -> Postings:
    # The text is in document order, so a stable sort by term leaves each term's documents sorted.
    order = stable_order(occurrences.ids)
    terms = occurrences.ids[order]
    documents = owners_of(occurrences.document_bounds)[order]
    runs = run_bounds(terms, documents)
    terms, documents = terms[runs[:-1]], documents[runs[:-1]]
    lengths = np.diff(occurrences.document_bounds)
    return Postings(terms, documents, np.diff(runs), run_bounds(terms), lengths, order, runs)
