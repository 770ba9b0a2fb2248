"""Operations on spelling and synonyms."""

OPERATIONS = {
    "spelling.query": "correcting.query",
    "spelling.word": "correcting.word",
    "spelling.score": "correcting.score_working",
    "spelling.cell": "correcting.cell_working",
    "spelling.synonyms": "expanding.synonyms",
}
