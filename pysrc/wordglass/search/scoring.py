"""What the ranking models share: a score is built on a sum over the query's terms."""

from abc import ABC, abstractmethod

import numpy as np

from wordglass.arrays import Floats, Ints
from wordglass.search.index import Index
from wordglass.search.query import Query
from wordglass.working import Step


class Scorer(ABC):
    index: Index
    idf: Floats
    weights: Floats
    """For each entry of the postings, what the term weighs in the document."""

    def known(self, query: Query) -> dict[int, float]:
        """Give the weights of the terms that the index has, by id."""
        ids = self.index.ids
        return {ids[term]: weight for term, weight in query.terms.items() if term in ids}

    def weighs_nothing(self, query: Query) -> bool:
        known = self.known(query)
        return bool(known) and not any(map(self.idf.item, known))

    def sums(self, factors: dict[int, float]) -> tuple[Floats, Ints]:
        """Add up each term's weights times its factor, reading only those terms' postings.

        Give every document's sum, and the documents that were met on the way.
        """
        postings = self.index.postings
        bound = postings.term_bounds.item
        holders, addends = [postings.documents[:0]], [self.weights[:0]]
        for term, factor in factors.items():
            start, stop = bound(term), bound(term + 1)
            holders.append(postings.documents[start:stop])
            weights = self.weights[start:stop]
            addends.append(weights if factor == 1 else factor * weights)
        met = np.concatenate(holders)
        sums = np.bincount(met, np.concatenate(addends), len(postings.lengths))
        return np.asarray(sums, np.float64), met

    def shared(self, query: Query, document: int) -> tuple[Ints, Floats]:
        """Give the entries of the query's terms in a document, and those terms' query weights."""
        known, postings = self.known(query), self.index.postings
        found = {term: postings.entry(term, document) for term in known}
        entries = {entry: known[term] for term, entry in found.items() if entry is not None}
        return np.array(list(entries), np.intp), np.array(list(entries.values()), np.float64)

    @abstractmethod
    def scores(self, query: Query) -> tuple[Floats, Ints]:
        """Score every document, and list those that have a term, some more than once."""

    @abstractmethod
    def addends(self, query: Query, document: int) -> dict[str, float]:
        """Split a document's score among the query's terms that it has."""

    @abstractmethod
    def vector(self, entries: Ints) -> Floats:
        """Weigh some entries so that long and short documents can be averaged."""

    @abstractmethod
    def working(self, query: Query, document: int) -> Step: ...

    @abstractmethod
    def term_working(self, query: Query, document: int, term: str) -> Step: ...
