"""Run the cascade over a corpus: from free text to filled templates."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from wordglass.arrays import Ints, runs_of
from wordglass.corpus import Corpus
from wordglass.display import Cell, Tabular
from wordglass.errors import InputError
from wordglass.extraction.conversions import NAME
from wordglass.extraction.coreference import FullNames
from wordglass.extraction.events import Matcher
from wordglass.extraction.items import Tagging, tagging_of
from wordglass.extraction.keys import record_of
from wordglass.extraction.layers import Layer, layers_of
from wordglass.extraction.merging import merged
from wordglass.extraction.passage import Passage
from wordglass.extraction.rules import DEFAULT_RULES, RuleSet, rules_named
from wordglass.extraction.templates import Event, Report, Template
from wordglass.tagging.tagged import sentence_count

TOKENS_A_SLICE = 30_000
_taggings: WeakKeyDictionary[Corpus, dict[range, Tagging]] = WeakKeyDictionary()
"""Tags and names do not depend on the rules, so an edit to those reuses them."""
TAGGINGS_KEPT = 25
"""Those of 5,000,000 words would take a quarter of the memory that a tab can count on."""


def _report_offsets(corpus: Corpus, rules: RuleSet) -> Ints:
    """A file or a paste is one report, however it is split, unless the rules say otherwise."""
    whole = not rules.per_document and corpus.group is None
    return corpus.source_offsets if whole else corpus.document_offsets


def _report_bounds(corpus: Corpus, rules: RuleSet) -> Ints:
    """Give the bounds of the reports, counted in sentences."""
    openings = corpus.tokens.starts[corpus.sentence_bounds[:-1]]
    return np.append(openings.searchsorted(_report_offsets(corpus, rules)), len(openings))


def reports_holding(corpus: Corpus, rules: str | RuleSet, sentences: range) -> range:
    """Give the reports that a run of sentences is in."""
    bounds = _report_bounds(corpus, rules_named(rules))
    first, end = bounds.searchsorted([sentences.start, sentences.stop - 1], side="right").tolist()
    return range(first - 1, end)


class Extraction(Tabular):
    """The templates of some reports. They are there once `prepare` has run to its end."""

    def __init__(self, corpus: Corpus, rules: RuleSet, reports: range | None = None) -> None:
        sentence_count(corpus)
        self.corpus, self.rules = corpus, rules
        self.reports: list[Report] = []
        self.events: list[Event] = []
        self._offsets = [*_report_offsets(corpus, rules).tolist(), len(corpus.text)]
        self._bounds = _report_bounds(corpus, rules)
        self._numbers = range(len(self._bounds) - 1) if reports is None else reports
        if not 0 <= self._numbers.start < self._numbers.stop < len(self._bounds):
            raise InputError(f"Choose reports from 1 to {len(self._bounds) - 1}.")
        self._runs = list(self._sentence_runs())
        self._done = 0
        self._names: list[tuple[int, str]] = []
        self._latest: Passage | None = None

    def _sentence_runs(self) -> Iterator[range]:
        """Cut between reports, and within only those that are longer than a slice."""
        bounds = self._bounds[self._numbers.start : self._numbers.stop + 1]
        for reports in runs_of(self.corpus.sentence_bounds[bounds], TOKENS_A_SLICE):
            first, end = int(bounds[reports.start]), int(bounds[reports.stop])
            for run in runs_of(self.corpus.sentence_bounds[first : end + 1], TOKENS_A_SLICE):
                yield range(first + run.start, first + run.stop)

    def _passage(self, sentences: range) -> Passage:
        if self._latest is None or self._latest.sentences != sentences:
            taggings = _taggings.setdefault(self.corpus, {})
            tagging = taggings.get(sentences) or tagging_of(self.corpus, sentences)
            if len(taggings) < TAGGINGS_KEPT:
                taggings[sentences] = tagging
            first, end = self._bounds.searchsorted([sentences.start, sentences.stop])
            openings = set((self._bounds[first:end] - sentences.start).tolist())
            self._latest = Passage(tagging, self.rules, sentences, openings)
        return self._latest

    def prepare(self) -> Iterator[tuple[str, float]]:
        """Work in slices, yielding how far it is. A caller that stops may start again."""
        while self._done < len(self._runs):
            run = self._runs[self._done]
            matcher = Matcher(self._passage(run))
            events = matcher.events()
            named = (slot for slot in self.rules.slots if slot.conversion == NAME)
            self._names += sorted({found for slot in named for found in matcher.mentions(slot)})
            self.events += events
            self._done += 1
            self._merge_up_to(run.stop)
            yield "Filling templates", self._done / len(self._runs)
        self._merge_up_to(int(self._bounds[-1]))

    def _merge_up_to(self, sentence: int) -> None:
        for number in self._numbers[len(self.reports) :]:
            sentences = range(*self._bounds[number : number + 2].tolist())
            if sentences.stop > sentence:
                return
            start, end = self._offsets[number : number + 2]
            names = self._names[
                bisect_left(self._names, (start,)) : bisect_left(self._names, (end,))
            ]
            templates = merged(self.events_in(sentences), self.rules, FullNames(names))
            place = number, self._name(number), start, end, sentences
            self.reports.append(Report(*place, templates, self.corpus.text[start:end]))

    def events_in(self, sentences: range) -> list[Event]:
        first, end = (
            bisect_left(self.events, edge, key=lambda event: event.sentence)
            for edge in (sentences.start, sentences.stop)
        )
        return self.events[first:end]

    def _name(self, report: int) -> str:
        if self.rules.per_document or self.corpus.group is not None:
            return self.corpus.document_name(report)
        return self.corpus.sources[report].name or str(report + 1)

    @property
    def templates(self) -> list[Template]:
        return [template for report in self.reports for template in report.templates]

    def layers(self, sentence: int) -> list[Layer]:
        """Show what each layer made of one sentence, counted from 0 in the corpus."""
        place = bisect_right(self._runs, sentence, key=lambda run: run.start) - 1
        if place < 0 or sentence not in self._runs[place]:
            raise InputError(f"Sentence {sentence + 1} is not in these reports.")
        events = self.events_in(range(sentence, sentence + 1))
        return layers_of(self._passage(self._runs[place]), sentence, events)

    def records(self) -> Iterator[dict[str, Any]]:
        """Give each report in the shape of the MUC answer keys."""
        return (record_of(report, self.rules) for report in self.reports)

    def notes(self) -> list[str]:
        if self.corpus.lang == "en":
            return []
        return [
            f"Names, dates, inflections and the grammar of groups are for English, and this text "
            f"is read as {self.corpus.language.name}. Your own “words” rules and lists still run."
        ]

    def header(self) -> Sequence[str]:
        return ["report", "template", *(slot.name for slot in self.rules.slots)]

    def rows(self) -> Iterator[Sequence[Cell]]:
        for report in self.reports:
            for number, template in enumerate(report.templates, 1):
                cells = ("; ".join(template[slot.name]) for slot in self.rules.slots)
                yield report.name, number, *cells


def extract(
    corpus: Corpus, rules: str | RuleSet = DEFAULT_RULES, reports: range | None = None
) -> Extraction:
    """Fill a template for each incident, or whatever else the rules describe."""
    extraction = Extraction(corpus, rules_named(rules), reports)
    for _ in extraction.prepare():
        pass
    return extraction
