"""Score templates against an answer key.

A report's templates are pooled. A fill is right if it equals a form of an answer in its slot that
no other fill has matched, ignoring case, punctuation and articles.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath

from wordglass.display import Cell, Tabular
from wordglass.errors import InputError, choose
from wordglass.evaluation.measures import score_steps, scores_of
from wordglass.extraction.keys import Answer, Key, KeyRecord, key_value
from wordglass.extraction.rules.rule_set import RuleSet, Slot
from wordglass.extraction.templates import Fill, Report
from wordglass.working import Step

ARTICLES = frozenset(("a", "an", "the"))


@dataclass(frozen=True)
class Fault:
    """A miss or a false fill. A miss has offsets if its words are in the report."""

    report: int
    text: str
    start: int | None = None
    end: int | None = None


@dataclass
class SlotScore:
    slot: str
    right: int = 0
    misses: list[Fault] = field(default_factory=list, repr=False)
    false_fills: list[Fault] = field(default_factory=list, repr=False)

    @property
    def found(self) -> int:
        return self.right + len(self.false_fills)

    @property
    def wanted(self) -> int:
        return self.right + len(self.misses)

    @property
    def precision(self) -> float:
        return float(scores_of(self.right, self.found, self.wanted).precision)

    @property
    def recall(self) -> float:
        return float(scores_of(self.right, self.found, self.wanted).recall)

    @property
    def f(self) -> float:
        return float(scores_of(self.right, self.found, self.wanted).f)

    def working(self, measure: str) -> Step:
        steps = score_steps(
            Step("Fills that are right", r"\text{right}", self.right),
            Step("Fills that the rules made", r"\text{found}", self.found),
            Step("Answers in the key", r"\text{wanted}", self.wanted),
        )
        return choose(steps, measure, "measure")


def _total(name: str, scores: list[SlotScore]) -> SlotScore:
    misses = [fault for each in scores for fault in each.misses]
    false_fills = [fault for each in scores for fault in each.false_fills]
    return SlotScore(name, sum(each.right for each in scores), misses, false_fills)


@dataclass(repr=False)
class KeyScore(Tabular):
    slots: list[SlotScore]
    roles: list[SlotScore]
    notes: list[str]

    @property
    def total(self) -> SlotScore:
        return _total("all slots", self.slots)

    @property
    def role_total(self) -> SlotScore:
        return _total("all roles", self.roles)

    def header(self) -> Sequence[str]:
        return "slot", "right", "found", "wanted", "precision", "recall", "F"

    def rows(self) -> Iterator[Sequence[Cell]]:
        for scores, total in (self.slots, self.total), (self.roles, self.role_total):
            for s in [*scores, total] if scores else ():
                yield s.slot, s.right, s.found, s.wanted, s.precision, s.recall, s.f


@lru_cache(1 << 14)
def plain(text: str) -> str:
    words = re.sub(r"[^\w\s]", "", unicodedata.normalize("NFC", text.lower())).split()
    return " ".join(word for word in words if word not in ARTICLES)


def _is_right(slot: Slot, fill: Fill, answer: Answer) -> bool:
    """A fill that is said of someone must be said of the right one, in any of their forms."""
    if slot.conversion == "date":
        # The dash tells `by` a day from `on` it, so here punctuation counts.
        return _bare(key_value(slot, fill)) in map(_bare, answer.forms)
    if plain(fill.text) not in map(plain, answer.forms):
        return False
    if not (fill.constant and fill.owner and answer.of):
        return True
    owners = set(map(plain, answer.of))
    return any(plain(form) in owners for form in (fill.owner.text, *fill.owner.aliases))


def _bare(date: str) -> str:
    return re.sub(r"[\s()]", "", date.upper())


def _miss(report: Report, answer: Answer) -> Fault:
    shown = f"{answer.forms[0]}: {answer.of[0]}" if answer.of else answer.forms[0]
    for form in (*answer.forms, *answer.of):
        words = r"\s+".join(map(re.escape, form.split()))
        found = re.compile(rf"(?<!\w){words}(?!\w)", re.I).search(report.text)
        if found and words:
            return Fault(
                report.number, shown, report.start + found.start(), report.start + found.end()
            )
    return Fault(report.number, shown)


def _tally(score: SlotScore, report: Report, slots: list[Slot], answers: list[Answer]) -> None:
    """An optional answer counts only if it is found, so the others are matched first."""
    waiting = sorted(answers, key=lambda answer: answer.optional)
    for slot in slots:
        for fill in (f for template in report.templates for f in template.fills.get(slot.name, ())):
            matching = (each for each in waiting if _is_right(slot, fill, each))
            if answer := next(matching, None):
                waiting.remove(answer)
                score.right += 1
            else:
                score.false_fills.append(Fault(report.number, fill.shown, fill.start, fill.end))
    score.misses += [_miss(report, each) for each in waiting if not each.optional]


def _paired(reports: Sequence[Report], key: Key) -> list[tuple[Report, KeyRecord]]:
    if len(reports) == len(key) == 1:
        return [(reports[0], next(iter(key.values())))]
    records = ((r, key.get(r.name) or key.get(PurePath(r.name).stem)) for r in reports)
    return [(report, record) for report, record in records if record]


def score(reports: Sequence[Report], rules: RuleSet, key: Key) -> KeyScore:
    """Score the reports that the key has a record for, in the slots that both have."""
    pairs = _paired(reports, key)
    if not pairs:
        raise InputError(
            f"No record of the answer key has the name of a report as its “id”: "
            f"the first is “{next(iter(key))}”."
        )
    notes = []
    if len(pairs) < len(reports):
        left = len(reports) - len(pairs)
        notes.append(f"The key has no record for {left:,} of the reports, which are not scored.")
    named = {name for record in key.values() for name in record.slots}
    slots = {s: SlotScore(s.name) for s in rules.slots if not named or {s.key, s.name} & named}
    if unkeyed := [slot.name for slot in rules.slots if slot not in slots]:
        notes.append(
            f"The key has none of these slots, which are not scored: {', '.join(unkeyed)}."
        )
    roles: dict[str, list[Slot]] = {}
    for slot in rules.slots:
        if slot.role and not slot.one and all(record.roles is not None for _, record in pairs):
            roles.setdefault(slot.role, []).append(slot)
    role_scores = {role: SlotScore(role) for role in roles}
    for report, record in pairs:
        for slot, own in slots.items():
            answers = record.slots.get(slot.key) or record.slots.get(slot.name, [])
            _tally(own, report, [slot], answers)
        for role, own in role_scores.items():
            _tally(own, report, roles[role], (record.roles or {}).get(role, []))
    return KeyScore(list(slots.values()), list(role_scores.values()), notes)
