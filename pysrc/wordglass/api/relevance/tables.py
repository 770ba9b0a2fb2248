"""The tables that can be exported."""

from wordglass.api.exports import Export, whole

TABLES = {
    "relevance.table": Export(
        "relevance.table", "The four counts and their scores", lambda _, asked: whole(asked.counts)
    ),
}
