"""The tables that can be exported."""

from itertools import count

from wordglass.api.exports import Export, unpaged, whole
from wordglass.api.relevance.rankings import JudgedPage
from wordglass.api.relevance.topics import JudgedTopics, TopicsParameters
from wordglass.api.workspace import Workspace
from wordglass.evaluation.ranked import RECALL_LEVELS
from wordglass.search.marks import grades_of
from wordglass.writing import Table


def _ranking(page: JudgedPage) -> Table:
    cells = ((r.rank, r.label.name, r.grade, r.precision, r.recall) for r in page.rows)
    rows = (["" if cell is None else cell for cell in row] for row in cells)
    return ("rank", "document", "grade", "precision", "recall"), rows


def _curve(result: JudgedPage | JudgedTopics) -> Table:
    points = enumerate(result.curve)
    return ("recall", "precision"), ((level / RECALL_LEVELS, each) for level, each in points)


def _judgments(workspace: Workspace, asked: TopicsParameters) -> Table:
    """The queries that were typed are numbered on from the highest number among the loaded."""
    corpus = workspace.corpus
    ids = (int(each.id) for each in asked.topics if each.id.isdecimal() and len(each.id) < 10)
    unused = count(max(ids, default=0) + 1)
    named = [(topic.id or str(next(unused)), topic) for topic in asked.topics]
    return ("query_id", "doc_id", "relevant", "query"), (
        (key, corpus.document_name(document), grade, topic.query)
        for key, topic in named
        for document, grade in grades_of(corpus, topic.marks).items()
    )


TABLES = {
    "relevance.table": Export(
        "relevance.table", "The four counts and their scores", lambda _, asked: whole(asked.counts)
    ),
    "relevance.measures": Export(
        "relevance.ranking", "The ranking’s measures", lambda w, p: whole(p.judged(w)[1])
    ),
    "relevance.ranking": unpaged("relevance.ranking", "Precision and recall by rank", _ranking),
    "relevance.curve": unpaged("relevance.ranking", "The precision-recall curve", _curve),
    "relevance.run": Export(
        "relevance.run", "Every query’s measures", lambda w, p: whole(p.run(w)[1])
    ),
    "relevance.mean-curve": unpaged("relevance.run", "The mean curve", _curve),
    "relevance.judgments": Export("relevance.run", "Every judgment", _judgments),
}
