"""The cascade's layers over each sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass

from wordglass.api.extract.asking import RulesChosen
from wordglass.api.sentence_pages import SentencePage, SentencesWanted, sentence_page
from wordglass.api.utf16 import Utf16
from wordglass.api.workspace import Workspace
from wordglass.extraction.cascade import Extraction, reports_holding
from wordglass.extraction.layers import Mark

MOST_WORDS = 300
"""Of a longer sentence, only the start is drawn."""


@dataclass(frozen=True, kw_only=True)
class LayersWanted(RulesChosen, SentencesWanted):
    count: int = 8
    most_tokens: int = 150

    def extracted(self, workspace: Workspace) -> tuple[SentencePage, Extraction]:
        page = sentence_page(workspace, self)
        reports = reports_holding(workspace.corpus, self.rule_set(), page.numbers)
        return page, self.extraction(workspace, reports)


@dataclass(frozen=True)
class LayerMark:
    first: int
    end: int
    """Both count the words of the sentence."""
    label: str
    detail: str
    rule: tuple[int, int] | None
    """Where its rule is, in the text of the rules."""
    template: int | None
    """The template of its report that an event was merged into."""


@dataclass(frozen=True)
class LayerLane:
    """Marks that do not overlap. A layer has as many lanes as that takes."""

    layer: str
    marks: list[LayerMark]


@dataclass(frozen=True)
class LayeredSentence:
    sentence: int
    words: list[tuple[str, str]]
    """Each with its tag."""
    undrawn: int
    lanes: list[LayerLane]


@dataclass(frozen=True)
class LayeredText:
    page: SentencePage
    sentences: list[LayeredSentence]
    notes: list[str]


def text(workspace: Workspace, asked: LayersWanted) -> LayeredText:
    """Give a page of sentences, with what each layer made of them."""
    page, extraction = asked.extracted(workspace)
    units = Utf16(extraction.rules.text).units
    merged = {
        (event.rule, event.start, event.end): number
        for report in extraction.reports
        for number, template in enumerate(report.templates)
        for event in template.events
    }

    def placed(mark: Mark, first: int, end: int) -> LayerMark:
        if mark.rule is None:
            return LayerMark(first, end, mark.label, mark.detail, None, None)
        rule = units(mark.rule.start), units(mark.rule.end)
        template = merged.get((mark.rule, mark.start, mark.end))
        return LayerMark(first, end, mark.label, mark.detail, rule, template)

    sentences = [_layered(extraction, number, placed) for number in page.numbers]
    return LayeredText(page, sentences, extraction.notes())


def _layered(
    extraction: Extraction, number: int, placed: Callable[[Mark, int, int], LayerMark]
) -> LayeredSentence:
    text, (bottom, *above) = extraction.corpus.text, extraction.layers(number)
    words = bottom.marks[:MOST_WORDS]
    starts, ends = [word.start for word in words], [word.end for word in words]
    lanes: list[LayerLane] = []
    for layer in above:
        own: list[LayerLane] = []
        for mark in sorted(layer.marks, key=lambda mark: mark.start):
            first, end = bisect_right(ends, mark.start), bisect_left(starts, mark.end)
            if first >= end:
                continue
            lane = next((lane for lane in own if lane.marks[-1].end <= first), None)
            if lane is None:
                own.append(lane := LayerLane(layer.name, []))
            lane.marks.append(placed(mark, first, end))
        lanes += own
    tagged = [(text[word.start : word.end], word.label) for word in words]
    return LayeredSentence(number, tagged, len(bottom.marks) - len(words), lanes)
