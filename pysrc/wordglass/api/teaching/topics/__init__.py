"""The kinds of question. A new row in a table of variants is a new one, with no code here.

Answer codes name questions by their keys in `TOPICS`, and are marked by drawing the data again. So
add topics, and leave what these draw as it is.
"""

from wordglass.api.teaching.topics import counting, ngrams, search, tagging, vectors

TOPICS = counting.TOPICS | vectors.TOPICS | ngrams.TOPICS | tagging.TOPICS | search.TOPICS
GROUPS = {
    "words": "Words",
    "patterns": "Patterns",
    "keywords": "Keywords",
    "collocations": "Collocations",
    "tfidf": "TF-IDF",
    "similarity": "Similarity",
    "next": "Next word",
    "sentence": "Sentences",
    "hmm": "Tagging with an HMM",
    "search": "Search",
    "scores": "Precision and recall",
    "extract": "Scoring an extraction",
    "ranking": "Judging a ranking",
    "spelling": "Edit distance",
}
"""By the first part of their topics' keys."""
