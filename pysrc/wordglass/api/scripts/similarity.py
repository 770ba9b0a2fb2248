"""The Python of the Similarity view."""

from wordglass.api.scripts.literals import Code
from wordglass.api.scripts.script import CORPUS, Script
from wordglass.api.scripts.tfidf import preset_or_mix
from wordglass.api.similarity import pairs as operations
from wordglass.api.workspace import Workspace
from wordglass.vectors.clustering import Dendrogram, cluster
from wordglass.vectors.scaling import map_of
from wordglass.vectors.similarity import Similarities, similarity
from wordglass.vectors.weighting import COUNTS


def _pairs(script: Script, asked: operations.SimilarityParameters) -> Code:
    weighting = preset_or_mix(asked.weighting or COUNTS)
    made = script.call(similarity, CORPUS, asked.measure, weighting=weighting, ngram=asked.ngram)
    return script.let("pairs", made)


def _chosen(workspace: Workspace, asked: operations.ChosenParameters) -> list[int] | range:
    pictured = operations.PictureParameters(
        asked.measure, asked.weighting, asked.ngram, asked.chosen
    )
    documents = [label.document for label in operations.picture(workspace, pictured).labels]
    run = range(documents[0], documents[-1] + 1)
    return run if documents == list(run) else documents


def _square(
    script: Script, workspace: Workspace, asked: operations.ChosenParameters
) -> tuple[Code, Code]:
    """Give the names of the chosen documents, and their matrix."""
    pairs, chosen = _pairs(script, asked), script.let("chosen", _chosen(workspace, asked))
    names = script.let("names", Code(f"[corpus.document_name(document) for document in {chosen}]"))
    return names, script.let("values", script.call(Similarities.matrix, pairs, chosen, chosen))


def _distances(script: Script, asked: operations.SimilarityParameters, values: Code) -> Code:
    turned = script.call(Similarities.as_distances, _pairs(script, asked), values)
    return script.let("distances", turned)


def picture(script: Script, workspace: Workspace, asked: operations.PictureParameters) -> None:
    if asked.picture == "heat" and _chosen(workspace, asked) == range(len(workspace.corpus)):
        return script.show(_pairs(script, asked))
    names, values = _square(script, workspace, asked)
    if asked.picture == "heat":
        header = Code(f'["document", *{names}]')
        return script.show_table(header, "(name, *row)", f"for name, row in zip({names}, {values})")
    distances = _distances(script, asked, values)
    if asked.picture == "map":
        points = script.let("points", script.call(map_of, distances))
        loop = f"for name, (x, y) in zip({names}, {points})"
        return script.show_table(["document", "x", "y"], "(name, x, y)", loop)
    tree = script.let("tree", script.call(cluster, distances))
    order = script.let("order", Code(f"[{names}[leaf] for leaf in {tree}.order]"))
    script.show_table(
        Code(f'["document", *{order}]'),
        f"({names}[leaf], *{values}[leaf, {tree}.order])",
        f"for leaf in {tree}.order",
    )
    return script.show_table(
        ["height", "documents"],
        f'(join.height, ", ".join({order}[join.start : join.end]))',
        f"for join in {tree}.joins",
    )


def nearest(script: Script, _: Workspace, asked: operations.NearestParameters) -> None:
    script.show_table(
        ["document", asked.measure],
        "(corpus.document_name(near.document), near.value)",
        f"for near in {_pairs(script, asked)}.nearest({asked.document}, {asked.count})",
    )


def working(script: Script, _: Workspace, cell: operations.PairCell) -> None:
    script.show(script.call(Similarities.working, _pairs(script, cell), cell.a, cell.b))


def join_working(script: Script, workspace: Workspace, cell: operations.JoinCell) -> None:
    names, values = _square(script, workspace, cell)
    distances = _distances(script, cell, values)
    tree = script.let("tree", script.call(cluster, distances))
    join, name = tree.dot(f"joins[{cell.join}]"), Code(f"lambda leaf: {names}[leaf]")
    script.show(script.call(Dendrogram.working, tree, join, distances, name))


WRITERS = {
    "similarity.picture": picture,
    "similarity.nearest": nearest,
    "similarity.working": working,
    "similarity.join": join_working,
}
