"""The tables that can be exported."""

from wordglass.api.exports import Export, whole
from wordglass.api.search import browsing, explaining, hits
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError
from wordglass.search.models import MODELS
from wordglass.search.ranking import Ranking
from wordglass.writing import Table


def _hits(workspace: Workspace, asked: hits.HitsParameters) -> Table:
    rankings = asked.rankings(workspace)
    return ("model", *rankings[asked.model].header()), (
        (MODELS[model].label, *row) for model, ranking in rankings.items() for row in ranking.rows()
    )


def _addends(workspace: Workspace, asked: hits.HitsParameters) -> Table:
    return ("model", "document", "term", "adds"), (
        (MODELS[model].label, workspace.corpus.document_name(document), *addend)
        for model, ranking in asked.rankings(workspace).items()
        for document in ranking.documents.tolist()
        for addend in ranking.addends(document).items()
    )


def _weights(ranking: Ranking) -> Table:
    frequency, weights = ranking.scorer.index.frequency, ranking.query.terms
    return ("term", "weight", "df"), ((term, weights[term], frequency(term)) for term in weights)


def _tree(ranking: Ranking) -> Table:
    if ranking.tree is None:
        raise InputError("Only a Boolean query has a tree.")
    return ranking.tree.header(), ranking.tree.rows(None)


def _gaps(workspace: Workspace, asked: explaining.WhyParameters) -> Table:
    return whole(asked.ranking(workspace).why(explaining.why(workspace, asked).label.document))


def _postings(workspace: Workspace, asked: browsing.PostingsParameters) -> Table:
    index = asked.engine(workspace).index
    return index.header(), index.rows(asked.term)


TABLES = {
    "search.hits": Export("search", "Every hit", _hits),
    "search.addends": Export("search", "The scores, term by term", _addends),
    "search.weights": Export("search", "The query’s terms", lambda w, p: _weights(p.ranking(w))),
    "search.tree": Export("search", "A Boolean query’s tree", lambda w, p: _tree(p.ranking(w))),
    "search.gaps": Export("search.why", "The document beside the first hit", _gaps),
    "search.index": Export("search.index", "The index", lambda w, p: whole(p.engine(w).index)),
    "search.postings": Export("search.postings", "The term’s postings", _postings),
}
