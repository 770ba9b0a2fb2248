"""The templates against an answer key."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordglass.api.extract.asking import RulesChosen
from wordglass.api.results import Derivation, Working, page_of, working_of
from wordglass.api.workspace import Workspace
from wordglass.errors import choose
from wordglass.extraction.cascade import Extraction
from wordglass.extraction.keys import read_key
from wordglass.extraction.scoring import Fault, KeyScore, SlotScore, score
from wordglass.working import Span

CONTEXT = 90
MEASURES = {"precision": "Precision", "recall": "Recall", "f": "F"}

# A key does not depend on the documents, so it outlives every edit.
_read = lru_cache(maxsize=1)(read_key)


def _scored(extraction: Extraction, key: str) -> KeyScore:
    return score(extraction.reports, extraction.rules, _read(key))


@dataclass(frozen=True, kw_only=True)
class KeyGiven(RulesChosen):
    key: str

    def scored(self, workspace: Workspace) -> KeyScore:
        _read(self.key)  # A bad key is refused before the slow work.
        return workspace.kept(_scored, self.extraction(workspace), self.key)


def rows_of(scored: KeyScore, roles: bool) -> list[SlotScore]:
    own, total = (scored.roles, scored.role_total) if roles else (scored.slots, scored.total)
    return [*own, total] if own else []


@dataclass(frozen=True)
class SlotFigures:
    slot: str
    right: int
    missed: int
    false: int
    precision: float
    recall: float
    f: float


@dataclass(frozen=True)
class KeyVerdict:
    slots: list[SlotFigures]
    """The last is for all the others together."""
    roles: list[SlotFigures]
    notes: list[str]


def verdict(workspace: Workspace, asked: KeyGiven) -> KeyVerdict:
    """Give precision, recall and F for each slot, and for each role if the key has roles."""
    scored = asked.scored(workspace)

    def figures(s: SlotScore) -> SlotFigures:
        counts = s.right, len(s.misses), len(s.false_fills)
        return SlotFigures(s.slot, *counts, s.precision, s.recall, s.f)

    slots, roles = (list(map(figures, rows_of(scored, each))) for each in (False, True))
    return KeyVerdict(slots, roles, scored.notes)


@dataclass(frozen=True, kw_only=True)
class SlotScored(KeyGiven):
    slot: str
    is_role: bool = False

    def slot_score(self, workspace: Workspace) -> SlotScore:
        rows = rows_of(self.scored(workspace), self.is_role)
        return choose({each.slot: each for each in rows}, self.slot, "slot")


@dataclass(frozen=True, kw_only=True)
class SlotMeasure(SlotScored):
    measure: str


def working(workspace: Workspace, cell: SlotMeasure) -> Working:
    step = cell.slot_score(workspace).working(cell.measure)
    title = f"{MEASURES[cell.measure]} for {cell.slot.replace('_', ' ')}"
    return working_of(workspace, "extract.measure", cell, title, Derivation("", step))


@dataclass(frozen=True, kw_only=True)
class FaultsWanted(SlotScored):
    start: int = 0
    count: int = 8


@dataclass(frozen=True)
class FaultInText:
    is_miss: bool
    report: str
    text: str
    context: tuple[str, str, str] | None
    """Its words between those before and after, unless the report does not have them."""
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class FaultList:
    faults: list[FaultInText]
    start: int
    total: int


def faults(workspace: Workspace, asked: FaultsWanted) -> FaultList:
    """List a slot's misses and false fills, in the order of the text."""
    own, reports = asked.slot_score(workspace), asked.extraction(workspace).reports
    corpus = workspace.corpus
    listed = [(True, each) for each in own.misses] + [(False, each) for each in own.false_fills]
    listed.sort(key=lambda pair: (pair[1].report, pair[1].start or 0))
    page = page_of(len(listed), asked.start, asked.count)

    def in_text(is_miss: bool, fault: Fault) -> FaultInText:
        report, start, end = reports[fault.report], fault.start, fault.end
        if start is None or end is None:
            return FaultInText(is_miss, report.name, fault.text, None, ())
        before = corpus.text[max(start - CONTEXT, report.start) : start]
        after = corpus.text[end : min(end + CONTEXT, report.end)]
        before = f"…{before.partition(' ')[2]}" if len(before) == CONTEXT else before
        after = f"{after.rpartition(' ')[0]}…" if len(after) == CONTEXT else after
        spans = workspace.in_utf16(corpus.spans(np.array([start]), np.array([end])))
        context = before, corpus.text[start:end], after
        return FaultInText(is_miss, report.name, fault.text, context, spans)

    shown = [in_text(*pair) for pair in listed[page.start : page.stop]]
    return FaultList(shown, page.start, len(listed))
