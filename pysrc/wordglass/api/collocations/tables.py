"""The tables that can be exported."""

from wordglass.api.exports import Export, whole

TABLES = {
    "collocations.ranked": Export(
        "collocations", "The collocations", lambda w, p: whole(p.collocations(w))
    ),
    "collocations.preferences": Export(
        "collocations.preferences", "The preferences", lambda w, p: whole(p.preferences(w))
    ),
    "collocations.lines": Export(
        "collocations.lines", "The lines counted", lambda w, p: whole(p.arranged(w, p.found(w)))
    ),
}
