"""Operations on search."""

OPERATIONS = {
    "search": "hits.hits",
    "search.run": "runs.run",
    "search.why": "explaining.why",
    "search.working": "explaining.score_working",
    "search.weight": "explaining.weight_working",
    "search.node": "explaining.node_working",
    "search.count": "explaining.count_working",
    "search.index": "browsing.terms",
    "search.postings": "browsing.postings",
}
