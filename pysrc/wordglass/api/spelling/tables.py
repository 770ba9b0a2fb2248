"""The tables that can be exported."""

from dataclasses import astuple

from wordglass.api.exports import Export, unpaged, whole

TABLES = {
    "spelling.table": Export(
        "spelling.word", "The edit-distance table", lambda w, p: whole(p.table(w))
    ),
    "spelling.candidates": Export(
        "spelling.word", "Every candidate", lambda w, p: whole(p.corrections(w))
    ),
    "spelling.synonyms": unpaged(
        "spelling.synonyms",
        "The added synonyms",
        lambda result: (("word", "synonym of", "weight", "from"), map(astuple, result.added)),
    ),
}
