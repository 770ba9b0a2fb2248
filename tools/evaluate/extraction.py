"""Score the `incidents` rules against the MUC-4 answer keys."""

from collections.abc import Iterator

from tools.muc import is_held_out, muc
from wordglass.display import Cell, text_table
from wordglass.extraction.cascade import extract
from wordglass.extraction.keys import Key
from wordglass.extraction.scoring import KeyScore, score

GOAL = "at least 45"


def _scores(folder: str | None, split: str) -> Iterator[tuple[str, KeyScore]]:
    if split == "dev":
        corpus, key = muc(folder, "dev")
        found = extract(corpus)
        for name, held in ("mined", False), ("held out", True):
            reports = [each for each in found.reports if is_held_out(each.number) == held]
            yield name, score(reports, found.rules, key)
        return
    reports = []
    keys: Key = {}
    for name in "tst1", "tst2":
        corpus, key = muc(folder, name)
        found = extract(corpus)
        yield name.upper(), score(found.reports, found.rules, key)
        reports += found.reports
        keys |= key
    yield "both", score(reports, found.rules, keys)


def report(folder: str | None, split: str) -> str:
    names, scores = zip(*_scores(folder, split), strict=True)
    columns = ([*s.slots, s.total, *s.roles, s.role_total] for s in scores)
    rows: list[list[Cell]] = [
        [
            row[0].slot,
            *(f"{100 * s.precision:5.1f} {100 * s.recall:5.1f} {100 * s.f:5.1f}" for s in row),
            "",
        ]
        for row in zip(*columns, strict=True)
    ]
    rows[-1][-1] = GOAL if split == "test" else ""
    return text_table(("slot", *(f"{name}: P, R, F" for name in names), "goal"), rows)
