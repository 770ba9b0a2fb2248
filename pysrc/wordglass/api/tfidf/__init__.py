"""Operations on the weights of terms."""

OPERATIONS = {
    "tfidf": "weights.rows",
    "tfidf.matrix": "weights.matrix",
    "tfidf.top": "weights.top",
    "tfidf.working": "weights.working",
}
