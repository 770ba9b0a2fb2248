"""The Python of the Search view's hits and index."""

from wordglass.api.scripts.literals import Code, literal
from wordglass.api.scripts.script import CORPUS, Script
from wordglass.api.search import browsing, explaining
from wordglass.api.search.asking import IndexParameters, SearchParameters
from wordglass.api.search.hits import HitsParameters
from wordglass.api.workspace import Workspace
from wordglass.display import Table
from wordglass.search.engine import Engine, search_engine
from wordglass.search.index import Index
from wordglass.search.marks import grades_of
from wordglass.search.query import Query
from wordglass.search.ranking import Ranking


def engine_of(script: Script, asked: IndexParameters) -> Code:
    analysis = {"form": asked.form, "fold": asked.fold, "hyphens": asked.hyphens}
    return script.let("engine", script.call(search_engine, CORPUS, **analysis))


def options_of(asked: SearchParameters) -> dict[str, object]:
    """The keywords of a search, but for the marks that feedback may learn from."""
    names = "k1", "b", "syntax", "keep_stop_words", "feedback", "removed"
    has_synonyms = asked.synonyms and (asked.synonyms.wordnet or asked.synonyms.lists.strip())
    options = {name: getattr(asked, name) for name in names}
    return options | {"synonyms": asked.synonyms if has_synonyms else None}


def ranking_of(
    script: Script, workspace: Workspace, asked: SearchParameters, model: str | None = None
) -> Code:
    engine, model = engine_of(script, asked), model or asked.model
    if asked.like is not None:
        options = {"k1": asked.k1, "b": asked.b, "removed": asked.removed}
        return script.let(
            "hits", script.call(Engine.more_like, engine, asked.like, model, **options)
        )
    grades = grades_of(workspace.corpus, asked.marks) if asked.feedback == "marked" else {}
    marked = {
        "relevant": [document for document, grade in grades.items() if grade > 0],
        "irrelevant": [document for document, grade in grades.items() if grade <= 0],
    }
    made = script.call(Engine.search, engine, asked.query, model, **options_of(asked), **marked)
    return script.let("hits", made)


def hits(script: Script, workspace: Workspace, asked: HitsParameters) -> None:
    if asked.like is None and not asked.query.strip():
        script.add("# The search box is empty. Put some words between the quotes.")
    for model in dict.fromkeys([asked.model, asked.compare or asked.model]):
        script.show(ranking_of(script, workspace, asked, model))
    first = ranking_of(script, workspace, asked)
    script.show(first.dot("query"))
    if asked.ranking(workspace).tree:
        script.show(first.dot("tree"))


def why(script: Script, workspace: Workspace, asked: explaining.WhyParameters) -> None:
    ranking, document = ranking_of(script, workspace, asked), explaining.why(workspace, asked).label
    reasons = script.let("reasons", script.call(Ranking.why, ranking, document.document))
    script.show(Code(f'" ".join({reasons}.sentences)'))
    script.show(reasons)


def terms(script: Script, workspace: Workspace, asked: browsing.IndexPageParameters) -> None:
    index = script.let("index", engine_of(script, asked).dot("index"))
    listed = index.dot("terms")
    if find := asked.find.strip():
        found = f"[{index}.terms[term] for term in {index}.found_by({literal(find)})]"
        listed = script.let("found", Code(found))
    if asked.order == "frequency":
        listed = Code(f"sorted({listed}, key={index}.frequency, reverse=True)")
    if listed == index.dot("terms"):
        script.show(index)
    else:
        loops = f"for term in {listed}", f"for row in {index}.rows(term)"
        script.show_table(index.dot("header()"), "row", *loops)


def postings(script: Script, _: Workspace, asked: browsing.PostingsParameters) -> None:
    index = script.let("index", engine_of(script, asked).dot("index"))
    script.show(
        script.call(Table, index.dot("header()"), script.call(Index.rows, index, asked.term))
    )


def score_working(script: Script, workspace: Workspace, cell: explaining.SearchScoreCell) -> None:
    ranking = ranking_of(script, workspace, cell)
    script.show(script.call(Ranking.working, ranking, cell.document, term=cell.term))


def weight_working(script: Script, workspace: Workspace, cell: explaining.SearchWeightCell) -> None:
    query = ranking_of(script, workspace, cell).dot("query")
    script.show(script.call(Query.working, query, cell.term))


def node_working(script: Script, workspace: Workspace, cell: explaining.SearchNodeCell) -> None:
    tree = ranking_of(script, workspace, cell).dot("tree")
    nodes = script.let("nodes", Code(f"[node for depth, node in {tree}.walk()]"))
    script.show(Code(f"{nodes}[{cell.node}].working()"))


def count_working(script: Script, _: Workspace, cell: explaining.IndexCell) -> None:
    index = script.let("index", engine_of(script, cell).dot("index"))
    script.show(script.call(Index.working, index, cell.term, document=cell.document))


WRITERS = {
    "search": hits,
    "search.why": why,
    "search.index": terms,
    "search.postings": postings,
    "search.working": score_working,
    "search.weight": weight_working,
    "search.node": node_working,
    "search.count": count_working,
}
