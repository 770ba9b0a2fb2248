"""Operations on judging what was retrieved."""

OPERATIONS = {
    "relevance.table": "contingency.table",
    "relevance.table.working": "contingency.working",
}
