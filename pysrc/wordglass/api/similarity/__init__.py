"""Operations on how alike documents are."""

OPERATIONS = {
    "similarity": "pairs.rows",
    "similarity.picture": "pairs.picture",
    "similarity.nearest": "pairs.nearest",
    "similarity.working": "pairs.working",
    "similarity.join": "pairs.join_working",
}
