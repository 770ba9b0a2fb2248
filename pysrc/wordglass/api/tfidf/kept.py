"""The matrices that a workspace keeps."""

from dataclasses import replace

from wordglass.api.workspace import Workspace
from wordglass.vectors.tfidf import TfIdf
from wordglass.vectors.weighting import COUNTS, Weighting


def counted(workspace: Workspace, token_rule: str, ngram: int) -> TfIdf:
    """All weightings share this count of the terms, which takes most of the time and memory."""
    return workspace.kept(TfIdf, workspace.corpus, replace(COUNTS, token_rule=token_rule), ngram)


def weighed(workspace: Workspace, weighting: Weighting, ngram: int) -> TfIdf:
    counts = counted(workspace, weighting.token_rule, ngram)
    return workspace.kept(TfIdf.reweighted, counts, weighting)
