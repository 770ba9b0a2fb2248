"""The tables that TF-IDF, Similarity, Next word and Tags export."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from wordglass.api import hmm, judging, similarity, tags, tfidf, word_tables
from wordglass.api.exports import MOST_CELLS, Export, check_size, unpaged, whole
from wordglass.api.workspace import Workspace
from wordglass.tagging.tagged import HEADER, rows_of
from wordglass.writing import Row, Table

CELLS_A_PAGE = 20_000
PATHS_LISTED = 100


def _matrix(workspace: Workspace, asked: tfidf.MatrixParameters) -> Table:
    count, tables = len(workspace.corpus), asked.tables(workspace)
    size = max(CELLS_A_PAGE // count, 1)
    asked = replace(asked, row=0, rows=size, column=0, columns=count)
    first = tfidf.matrix(workspace, asked)
    check_size(first.terms, count * len(tables))
    suffixes = [f" ({table.weighting.label})" for table in tables] if asked.compare else [""]
    zero, kind = (0, int) if asked.quantity == "count" else (0.0, float)

    def rows() -> Iterator[Row]:
        for start in range(0, first.terms, size):
            for row in tfidf.matrix(workspace, replace(asked, row=start)).rows:
                yield [row.term, *(kind(value or zero) for side in row.values for value in side)]

    return ["term", *(label.name + end for end in suffixes for label in first.columns)], rows()


def _top_terms(workspace: Workspace, asked: tfidf.TopParameters) -> Table:
    corpus = workspace.corpus
    return ("document", "formula", "term", "tfidf"), (
        (corpus.document_name(document), table.weighting.label, term, rank.weight)
        for document in range(len(corpus))
        for table in asked.tables(workspace)
        for rank in table.top_terms(document, asked.top)
        for term in rank.terms
    )


def _similarities(workspace: Workspace, asked: similarity.SimilarityParameters) -> Table:
    check_size(len(workspace.corpus), len(workspace.corpus))
    return whole(asked.similarities(workspace))


def _pictured(workspace: Workspace, asked: similarity.PictureParameters) -> Table:
    picture = similarity.picture(workspace, asked)
    names = [label.name for label in picture.labels]
    if picture.points:
        return ("document", "x", "y"), ([n, *p] for n, p in zip(names, picture.points, strict=True))
    documents = [label.document for label in picture.labels]
    values = asked.similarities(workspace).matrix(documents, documents).tolist()
    return ["document", *names], ([name, *row] for name, row in zip(names, values, strict=True))


def _nearest(workspace: Workspace, asked: similarity.NearestParameters) -> Table:
    found = similarity.nearest(workspace, replace(asked, count=len(workspace.corpus)))
    return ("document", asked.measure), ((n.label.name, n.value) for n in found.neighbours)


def _tagged(workspace: Workspace, asked: tags.TagsParameters) -> Table:
    def rows() -> Iterator[Row]:
        start: int | None = 0
        while start is not None:
            wanted = replace(
                asked, start=start, count=5000, most_tokens=5000, caret=None, rival=None
            )
            page = tags.page(workspace, wanted)
            yield from (row for sentence in page.sentences for row in rows_of(sentence))
            start = page.next

    return HEADER, rows()


def _paths(workspace: Workspace, asked: hmm.LatticeParameters) -> Table:
    header, rows = whole(asked.lattice(workspace))
    return header, islice(rows, PATHS_LISTED)


def _transitions(workspace: Workspace, asked: hmm.TransitionsParameters) -> Table:
    table = hmm.transitions(workspace, asked)
    before = f"{table.first} " * (asked.order > 2)
    rows = zip(table.rows, table.values, strict=True)
    return ["after", *table.columns], ([before + tag, *values] for tag, values in rows)


def _emissions(workspace: Workspace, asked: hmm.EmissionsParameters) -> Table:
    table = hmm.emissions(workspace, replace(asked, row=0, rows=MOST_CELLS))
    rows = zip(table.words, table.values, strict=True)
    return ["word", *table.tags], ([word, *values] for word, values in rows)


def _confusion(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    judged = asked.judgement(workspace)
    rows = zip(judged.tags, judged.confusion.tolist(), strict=True)
    return ["right tag", *judged.tags], ([tag, *counts] for tag, counts in rows)


def _accuracies(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    return ("model", "words", "accuracy"), (
        (each.model, words, accuracy)
        for each in judging.judge(workspace, asked).accuracies
        for words, accuracy in each.values.items()
        if accuracy is not None
    )


TABLES = {
    "matrix": Export("tfidf.matrix", "The matrix", _matrix),
    "entries": Export("tfidf.matrix", "A row for each entry", lambda w, p: whole(p.table(w))),
    "top-terms": Export("tfidf.top", "Top terms", _top_terms),
    "pictured": Export("similarity.picture", "The values pictured", _pictured),
    "similarities": Export("similarity.picture", "Every pair of documents", _similarities),
    "nearest": Export("similarity.nearest", "Nearest documents", _nearest),
    "suggestions": unpaged("suggest", "Every next word", word_tables.suggestions),
    "factors": unpaged("chain", "The factors", word_tables.forms),
    "guesses": unpaged("guesses", "The guessing table", word_tables.guesses),
    "preferences": unpaged("compare", "The comparison", word_tables.preferences),
    "draws": unpaged("generate", "The draws", word_tables.draws),
    "curves": unpaged("overfitting", "The perplexities", word_tables.curves),
    "tags": Export("tags", "Every word’s tag", _tagged),
    "paths": Export("tags.lattice", f"The best {PATHS_LISTED} paths", _paths),
    "transitions": Export("tags.transitions", "Transitions", _transitions),
    "emissions": Export("tags.emissions", "Emissions", _emissions),
    "accuracy": Export("tags.judge", "Accuracy", _accuracies),
    "tag-scores": Export("tags.judge", "Each tag’s scores", lambda w, p: whole(p.judgement(w))),
    "confusion": Export("tags.judge", "The confusion matrix", _confusion),
}
