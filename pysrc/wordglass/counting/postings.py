"""The sparse matrix of counts: how often each term occurs in each document."""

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

    def count(self, term: int, document: int) -> int:
        entries = self.of_term(term)
        return int(self.counts[entries][self.documents[entries] == document].sum())


def postings_of(occurrences: Occurrences) -> Postings:
    # The text is in document order, so a stable sort by term leaves each term's documents sorted.
    order = stable_order(occurrences.ids)
    terms = occurrences.ids.take(order)
    documents = owners_of(occurrences.document_bounds).take(order)
    runs = run_bounds(terms, documents)
    terms, documents = terms.take(runs[:-1]), documents.take(runs[:-1])
    lengths = np.diff(occurrences.document_bounds)
    return Postings(terms, documents, np.diff(runs), run_bounds(terms), lengths)
