"""How a corpus is cut into reports, and those into the runs of sentences that are read at once."""

from functools import cached_property

import numpy as np

from wordglass.arrays import Ints, runs_of
from wordglass.corpus import Corpus
from wordglass.errors import InputError
from wordglass.extraction.rules.rule_set import RuleSet
from wordglass.tagging.tagged import sentence_count

TOKENS_A_SLICE = 100_000


class Reports:
    """A file or a paste is one report, however it is split, unless the rules say otherwise."""

    def __init__(self, corpus: Corpus, rules: RuleSet) -> None:
        sentence_count(corpus)
        self.corpus = corpus
        self._are_documents = rules.per_document or corpus.group is not None
        offsets = corpus.document_offsets if self._are_documents else corpus.source_offsets
        openings = corpus.tokens.starts[corpus.sentence_bounds[:-1]]
        self._offsets = offsets
        self._bounds = np.append(openings.searchsorted(offsets), len(openings))
        """Counted in sentences."""

    def __len__(self) -> int:
        return len(self._offsets)

    @cached_property
    def _edges(self) -> list[tuple[int, int]]:
        offsets = [*self._offsets.tolist(), len(self.corpus.text)]
        return list(zip(offsets, self._bounds.tolist(), strict=True))

    def place(self, report: int) -> tuple[int, int, range]:
        """Give a report's offsets, and its sentences."""
        (start, first), (end, stop) = self._edges[report : report + 2]
        return start, end, range(first, stop)

    def name(self, report: int) -> str:
        if self._are_documents:
            return self.corpus.document_name(report)
        return self.corpus.sources[report].name or str(report + 1)

    def is_long(self, report: int) -> bool:
        first, end = self.corpus.sentence_bounds[self._bounds[report : report + 2]].tolist()
        return bool(end - first > TOKENS_A_SLICE)

    def holding(self, sentences: range) -> range:
        """Give the reports that a run of sentences is in."""
        ends = [sentences.start, sentences.stop - 1]
        first, end = self._bounds.searchsorted(ends, side="right").tolist()
        return range(first - 1, end)

    def runs(self, reports: range) -> list[range]:
        """Cut between reports, and within only those that are longer than a slice."""
        if not 0 <= reports.start < reports.stop <= len(self):
            raise InputError(f"Choose reports from 1 to {len(self)}.")
        tokens, found = self.corpus.sentence_bounds, []
        bounds = self._bounds[reports.start : reports.stop + 1]
        for own in runs_of(tokens[bounds], TOKENS_A_SLICE):
            first, end = int(bounds[own.start]), int(bounds[own.stop])
            for run in runs_of(tokens[first : end + 1], TOKENS_A_SLICE):
                found.append(range(first + run.start, first + run.stop))
        return found

    def openings(self, reports: range) -> Ints:
        """Give the sentences that no pronoun looks back past: the first of each report or run."""
        firsts = np.array([run.start for run in self.runs(reports)], np.intp)
        return np.sort(np.append(self._bounds[reports.start : reports.stop], firsts))
