"""The tables that can be exported."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wordglass.api.exports import Export, whole
from wordglass.api.extract import layers, names, scores, templates
from wordglass.api.workspace import Workspace
from wordglass.extraction.names import Name
from wordglass.extraction.names.found import HEADER, row_of
from wordglass.extraction.provenance import quoted
from wordglass.writing import Row, Table

TOKENS_A_PAGE = 20_000


def _templates(workspace: Workspace, asked: templates.TemplatesWanted) -> Table:
    return whole(asked.extraction(workspace))


def _fills(workspace: Workspace, asked: templates.TemplatesWanted) -> Table:
    text = workspace.corpus.text
    header = "report", "template", "slot", "value", "words", "sentence", "rule", "line"
    return header, (
        (report.name, number, fill.slot, fill.shown, words, fill.sentence + 1, *rule)
        for report in asked.extraction(workspace).reports
        for number, template in enumerate(report.templates, 1)
        for fills in template.fills.values()
        for fill in fills
        for words, rule in [(quoted(text[fill.start : fill.end]), (fill.rule.name, fill.rule.line))]
    )


def _layers(workspace: Workspace, asked: layers.LayersWanted) -> Table:
    (page, extraction), text = asked.extracted(workspace), workspace.corpus.text
    return ("sentence", "layer", "words", "label", "detail"), (
        (number + 1, layer.name, quoted(text[mark.start : mark.end]), mark.label, mark.detail)
        for number in page.numbers
        for layer in extraction.layers(number)
        for mark in layer.marks
    )


def _every_name(workspace: Workspace, asked: names.NamesWanted) -> Iterator[Name]:
    asked = replace(asked, caret=None, count=TOKENS_A_PAGE, most_tokens=TOKENS_A_PAGE)
    start, total = 0, 1
    while start < total:
        result = names.listed(workspace, replace(asked, start=start))
        yield from result.names
        start, total = result.page.end, result.page.total


def _mentions(workspace: Workspace, asked: names.NamesWanted) -> Table:
    return HEADER, map(row_of, _every_name(workspace, asked))


def _counted(workspace: Workspace, asked: names.NamesWanted) -> Table:
    counts = Counter((name.text, name.kind) for name in _every_name(workspace, asked))
    return ("name", "kind", "count"), ((*key, count) for key, count in counts.most_common())


def _faults(workspace: Workspace, asked: scores.KeyGiven) -> Table:
    scored, reports = asked.scored(workspace), asked.extraction(workspace).reports

    def rows() -> Iterator[Row]:
        for each in scored.slots:
            for kind, listed in ("miss", each.misses), ("false fill", each.false_fills):
                yield from ((reports[f.report].name, each.slot, kind, f.text) for f in listed)

    return ("report", "slot", "fault", "value"), rows()


TABLES = {
    "extract.table": Export("extract.templates", "Every template", _templates),
    "extract.fills": Export("extract.templates", "Every value, with its words and rule", _fills),
    "extract.marks": Export("extract.layers", "The layers of these sentences", _layers),
    "extract.mentions": Export("extract.names", "Every name, where it stands", _mentions),
    "extract.counted": Export("extract.names", "Each name, counted", _counted),
    "extract.scores": Export("extract.score", "The scores", lambda w, p: whole(p.scored(w))),
    "extract.mistakes": Export("extract.score", "Misses and false fills", _faults),
}
