"""Operations on judging what was retrieved."""

OPERATIONS = {
    "relevance.table": "contingency.table",
    "relevance.table.working": "contingency.working",
    "relevance.mark": "rankings.mark",
    "relevance.marks": "rankings.marks",
    "relevance.ranking": "rankings.ranking",
    "relevance.working": "rankings.working",
    "relevance.run": "topics.run",
    "relevance.run.working": "topics.working",
    "relevance.judgments": "topics.read_judgments",
    "relevance.queries": "topics.read_queries",
}
