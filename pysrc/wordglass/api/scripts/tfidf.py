"""The Python of the TF-IDF view."""

from collections.abc import Iterator

from wordglass.api.results import page_of
from wordglass.api.scripts.literals import Code, literal
from wordglass.api.scripts.script import CORPUS, Script
from wordglass.api.tfidf.weights import (
    ComparedParameters,
    MatrixParameters,
    TfidfCell,
    TopParameters,
)
from wordglass.api.workspace import Workspace
from wordglass.corpus.terms import index_of
from wordglass.vectors.tables import term_matrix
from wordglass.vectors.tfidf import TfIdf, tfidf
from wordglass.vectors.weighting import PRESETS, Weighting


def preset_or_mix(weighting: Weighting) -> str | Weighting:
    return next((name for name, each in PRESETS.items() if each.weighting == weighting), weighting)


def _tables(script: Script, asked: ComparedParameters) -> Iterator[Code]:
    for name, weighting in ("table", asked.weighting), ("compared", asked.compare):
        if weighting:
            made = script.call(tfidf, CORPUS, preset_or_mix(weighting), ngram=asked.ngram)
            yield script.let(name, made)


def matrix(script: Script, workspace: Workspace, asked: MatrixParameters) -> None:
    first = asked.order_document if 0 <= asked.order_document < len(workspace.corpus) else 0
    layout = {"quantity": asked.quantity, "order": asked.order, "find": asked.find}
    for table in _tables(script, asked):
        script.show(script.call(term_matrix, table, **layout, document=first))


def top_terms(script: Script, workspace: Workspace, asked: TopParameters) -> None:
    page = page_of(len(workspace.corpus), asked.start, asked.count)
    for table in _tables(script, asked):
        script.show_table(
            ["document", "tfidf", "terms"],
            '(corpus.document_name(document), rank.weight, ", ".join(rank.terms))',
            f"for document in {literal(page)}",
            f"for rank in {table}.top_terms(document, {asked.top})",
        )


def working(script: Script, workspace: Workspace, cell: TfidfCell) -> None:
    for table, own in zip(_tables(script, cell), cell.tables(workspace), strict=True):
        if index_of(cell.term, own.terms) is not None:
            place = cell.term, cell.document
            script.show(script.call(TfIdf.working, table, *place, quantity=cell.quantity))


WRITERS = {"tfidf.matrix": matrix, "tfidf.top": top_terms, "tfidf.working": working}
