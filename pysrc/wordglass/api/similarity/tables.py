"""The tables that can be exported."""

from dataclasses import replace

from wordglass.api.exports import Export, check_size, whole
from wordglass.api.similarity import pairs
from wordglass.api.workspace import Workspace
from wordglass.writing import Table


def _similarities(workspace: Workspace, asked: pairs.SimilarityParameters) -> Table:
    check_size(len(workspace.corpus), len(workspace.corpus))
    return whole(asked.similarities(workspace))


def _pictured(workspace: Workspace, asked: pairs.PictureParameters) -> Table:
    picture = pairs.picture(workspace, asked)
    names = [label.name for label in picture.labels]
    if picture.points:
        return ("document", "x", "y"), ([n, *p] for n, p in zip(names, picture.points, strict=True))
    documents = [label.document for label in picture.labels]
    values = asked.similarities(workspace).matrix(documents, documents).tolist()
    return ["document", *names], ([name, *row] for name, row in zip(names, values, strict=True))


def _nearest(workspace: Workspace, asked: pairs.NearestParameters) -> Table:
    found = pairs.nearest(workspace, replace(asked, count=len(workspace.corpus)))
    return ("document", asked.measure), ((n.label.name, n.value) for n in found.neighbours)


TABLES = {
    "similarity.pictured": Export("similarity.picture", "The values pictured", _pictured),
    "similarity.similarities": Export(
        "similarity.picture", "Every pair of documents", _similarities
    ),
    "similarity.nearest": Export("similarity.nearest", "Nearest documents", _nearest),
}
