"""Rocchio's relevance feedback: move the query towards some documents, and away from others."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from wordglass.arrays import Floats, Ints, ratio
from wordglass.search.query import Query
from wordglass.search.scoring import Scorer
from wordglass.working import Formula, Step, breakdown

FEEDBACKS = {"none": "None", "top": "From the top hits", "marked": "From the marked hits"}
TOP_HITS = 10
TERMS = 40
BETA, GAMMA = 2.0, 0.5

SHARE = Formula("", lambda part, whole: ratio(part, whole), r"\frac$part$whole")
ROCCHIO = Formula(
    "Rocchio",
    lambda old, size, beta, towards, gamma, away: np.maximum(
        0, old + size * (beta * towards - gamma * away)
    ),
    r"\max(0, $old + $size \times ($beta \times $towards - $gamma \times $away))",
)


@dataclass(frozen=True, eq=False)
class Centroid:
    """The heaviest terms of some documents taken together, each as a share of them all."""

    scorer: Scorer
    entries: Ints
    trusts: Floats
    """For each entry, how much its document counts."""
    sums: dict[str, float]

    @property
    def shares(self) -> dict[str, float]:
        sums = np.array(list(self.sums.values()))
        return dict(zip(self.sums, SHARE(part=sums, whole=sums.sum()).tolist(), strict=True))

    def working(self, term: str, symbol: str, of: str) -> Step:
        name, index = f"Share of “{term}” in {of}", self.scorer.index
        if term not in self.sums:
            note = (
                f"It is not among their {TERMS} heaviest terms" if self.sums else "There are none"
            )
            return Step(name, symbol, 0, note=note)
        own = index.postings.terms[self.entries] == index.ids[term]
        entries, trusts = self.entries[own], self.trusts[own]
        documents, weights = index.postings.documents[entries].tolist(), self.scorer.vector(entries)
        columns = {"w": weights, "p": trusts, r"w\,p": weights * trusts}
        part = Step(
            f"Weight of “{term}” in them",
            f"W_{symbol}",
            self.sums[term],
            r"\sum_d w\,p",
            spans=index.occurrences.spans(index.ids[term], documents),
            breakdown=breakdown(
                "Document", lambda n: index.corpus.document_name(documents[n]), columns
            ),
            note="w is its weight in a document; p is 1, or for a top hit 1 over its rank.",
        )
        total = sum(self.sums.values())
        whole = Step(
            f"The same, summed over their {len(self.sums)} heaviest terms", f"T_{symbol}", total
        )
        return SHARE.step(name, symbol, part=part, whole=whole)


def centroid_of(scorer: Scorer, trusts: Mapping[int, float], removed: Collection[str]) -> Centroid:
    """Stop words say nothing of a topic, and are passed over."""
    index, postings = scorer.index, scorer.index.postings
    own = [postings.of_document(document) for document in trusts]
    entries = np.concatenate([np.zeros(0, np.intp), *own])
    factors = np.repeat(np.array(list(trusts.values())), [len(each) for each in own])
    sums = np.bincount(postings.terms[entries], scorer.vector(entries) * factors, len(index.terms))
    stopped = index.word_terms[index.is_stop_word]
    sums[stopped[stopped >= 0]] = 0
    present = np.flatnonzero(sums)
    heaviest = present[np.argsort(-sums[present], kind="stable")[:TERMS]].tolist()
    kept = {index.terms[t]: float(sums[t]) for t in heaviest if index.terms[t] not in removed}
    return Centroid(scorer, entries, factors, kept)


def revised(query: Query, relevant: Centroid, irrelevant: Centroid) -> Query:
    towards, away = relevant.shares, irrelevant.shares
    terms, size = list(query.terms | towards), sum(query.terms.values())
    columns = {
        name: np.array([values.get(term, 0) for term in terms])
        for name, values in {"old": query.terms, "towards": towards, "away": away}.items()
    }
    weights = ROCCHIO(size=size, beta=BETA, gamma=GAMMA, **columns).tolist()

    def working(term: str) -> Step:
        return ROCCHIO.step(
            f"Weight of “{term}” after feedback",
            "q",
            old=replace(query.working(term), symbol="q_0"),
            size=Step("Total weight of the query before feedback", "Q", size),
            beta=Step("Pull of the relevant documents", r"\beta", BETA),
            towards=relevant.working(term, "r", "the relevant documents"),
            gamma=Step("Push of the others", r"\gamma", GAMMA),
            away=irrelevant.working(term, "n", "those marked not relevant"),
        )

    kept = {term: weight for term, weight in zip(terms, weights, strict=True) if weight > 0}
    return replace(query, terms=kept, revised=working)


def query_like(document: Centroid, name: str) -> Query:
    """Make a query of a document's heaviest terms."""
    return Query(document.shares, revised=lambda term: document.working(term, "q", name))
