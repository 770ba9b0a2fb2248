"""The orders in which the terms of a TF-IDF matrix can be listed. Ties are alphabetical."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, stable_order
from wordglass.counting.ranking import most_first
from wordglass.vectors.tfidf import TIE_DECIMALS, TfIdf


def by_document(table: TfIdf, quantity: str, document: int) -> Ints:
    """One document's terms, highest first, and then those that each further document brings."""
    postings = table.postings
    entries = postings.term_bounds[:-1].copy()
    own = postings.of_document(document)
    entries[postings.terms[own]] = own
    documents = postings.documents[entries]
    order = np.argsort(-table.values(quantity, entries).round(TIE_DECIMALS), kind="stable")
    return order[stable_order(np.where(documents == document, 0, documents + 1)[order])]


def by_frequency(table: TfIdf, _quantity: str, _document: int) -> Ints:
    totals = np.add.reduceat(table.postings.counts, table.postings.term_bounds[:-1])
    return most_first(totals)


@dataclass(frozen=True)
class Order:
    label: str
    sort: Callable[[TfIdf, str, int], Ints]


ORDERS = {
    "document": Order("By document", by_document),
    "frequency": Order("Most frequent", by_frequency),
    "alphabet": Order("A to Z", lambda table, *_: np.arange(len(table.terms))),
}
