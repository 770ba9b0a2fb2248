"""The tables that can be exported."""

from collections import Counter
from collections.abc import Iterator

from wordglass.api.exports import Export, whole
from wordglass.api.extract import layers, scores, templates
from wordglass.api.extract.asking import check_sentences
from wordglass.api.extract.names import NamesWanted
from wordglass.api.sentence_pages import sentence_page
from wordglass.api.workspace import Workspace
from wordglass.arrays import runs_of
from wordglass.corpus import Corpus
from wordglass.extraction.names import names
from wordglass.extraction.names.found import HEADER, row_of
from wordglass.extraction.provenance import quoted
from wordglass.tagging.tagged import sentence_count
from wordglass.writing import Row, Table

TOKENS_A_SLICE = 50_000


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
    check_sentences(workspace.corpus)
    passage = asked.passage(workspace, sentence_page(workspace, asked), None)
    text = workspace.corpus.text
    return ("sentence", "layer", "words", "label", "detail"), (
        (number + 1, layer.name, quoted(text[mark.start : mark.end]), mark.label, mark.detail)
        for number, own in layers.layered(passage)
        for layer in own
        for mark in layer.marks
    )


def _runs(corpus: Corpus) -> list[range]:
    sentence_count(corpus)
    return runs_of(corpus.sentence_bounds, TOKENS_A_SLICE)


def _mentions(workspace: Workspace, asked: NamesWanted) -> Table:
    corpus, kinds = workspace.corpus, asked.checked_kinds()
    found = (name for run in _runs(corpus) for name in names(corpus, sentences=run))
    return HEADER, (row_of(name) for name in found if name.kind in kinds)


class _Tally:
    """How often each name occurs, once `prepare` has run to its end."""

    def __init__(self, corpus: Corpus) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()
        self._corpus, self._runs, self._done = corpus, _runs(corpus), 0

    def prepare(self) -> Iterator[tuple[str, float]]:
        while self._done < len(self._runs):
            found = names(self._corpus, sentences=self._runs[self._done])
            self.counts.update((name.text, name.kind) for name in found)
            self._done += 1
            yield "Counting names", self._done / len(self._runs)


def _counted(workspace: Workspace, asked: NamesWanted) -> Table:
    kinds, tally = asked.checked_kinds(), workspace.kept(_Tally, workspace.corpus)
    workspace.advance(tally.prepare())
    rows = ((name, kind, n) for (name, kind), n in tally.counts.most_common() if kind in kinds)
    return ("name", "kind", "count"), rows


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
