"""The tables that can be exported."""

from collections.abc import Iterator
from dataclasses import replace

from wordglass.api.exports import Export, check_size, whole
from wordglass.api.tfidf import weights
from wordglass.api.workspace import Workspace
from wordglass.writing import Row, Table

CELLS_A_PAGE = 20_000


def _matrix(workspace: Workspace, asked: weights.MatrixParameters) -> Table:
    count, tables = len(workspace.corpus), asked.tables(workspace)
    size = max(CELLS_A_PAGE // count, 1)
    asked = replace(asked, row=0, rows=size, column=0, columns=count)
    first = weights.matrix(workspace, asked)
    check_size(first.terms, count * len(tables))
    suffixes = [f" ({table.weighting.label})" for table in tables] if asked.compare else [""]
    zero, kind = (0, int) if asked.quantity == "count" else (0.0, float)

    def rows() -> Iterator[Row]:
        for start in range(0, first.terms, size):
            for row in weights.matrix(workspace, replace(asked, row=start)).rows:
                yield [row.term, *(kind(value or zero) for side in row.values for value in side)]

    return ["term", *(label.name + end for end in suffixes for label in first.columns)], rows()


def _top_terms(workspace: Workspace, asked: weights.TopParameters) -> Table:
    corpus = workspace.corpus
    return ("document", "formula", "term", "tfidf"), (
        (corpus.document_name(document), table.weighting.label, term, rank.weight)
        for document in range(len(corpus))
        for table in asked.tables(workspace)
        for rank in table.top_terms(document, asked.top)
        for term in rank.terms
    )


TABLES = {
    "tfidf.matrix": Export("tfidf.matrix", "The matrix", _matrix),
    "tfidf.entries": Export("tfidf.matrix", "A row for each entry", lambda w, p: whole(p.table(w))),
    "tfidf.top-terms": Export("tfidf.top", "Top terms", _top_terms),
}
