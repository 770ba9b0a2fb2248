"""Mine MUC's development reports for patterns, and rank them by precision, as AutoSlog-TS does.

    python -m tools.mine [--rules FILE]

The first table judges the rules as they are. The second proposes patterns for what they miss.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from tools.muc import is_held_out, muc
from tools.train.data import add_data_option, exit_on_input_error
from wordglass import Corpus
from wordglass.display import Cell, text_table
from wordglass.extraction.cascade import Extraction, extract
from wordglass.extraction.keys import Key
from wordglass.extraction.rules import DEFAULT_RULES, read_rules, rule_text
from wordglass.extraction.scoring import plain
from wordglass.extraction.templates import Fill, Report

FEWEST_RIGHT = 3
LEAST_PRECISION = 0.25
ANY_PATTERN = """
slot cue: takes []
slot link: takes []
"""
FRAMES = {
    "subject of": 'clause {name}: {capture}:[] cue:[group="verb"]',
    "object of": 'clause {name}: [] cue:[group="verb"] {capture}:[group="noun"]',
    "after verb": 'clause {name}: [] cue:[group="verb"] []?? link:[pos="ADP"] {capture}:[]',
    "after noun": 'groups {name}: cue:[group="noun"] link:[pos="ADP"] {capture}:[]',
}
CAPTURES = ("agent", "patient", "means")


def _answer(fill: Fill, role: str, report: Report, key: Key) -> int | None:
    answers = (key[report.name].roles or {}).get(role, [])
    right = (n for n, each in enumerate(answers) if plain(fill.text) in map(plain, each.forms))
    return next(right, None)


def _role_fills(extraction: Extraction) -> Iterator[tuple[Report, str, Fill]]:
    roles = {slot.name: slot.role for slot in extraction.rules.slots if slot.role and not slot.one}
    for report in extraction.reports:
        for template in report.templates if not is_held_out(report.number) else ():
            for name, role in roles.items():
                yield from ((report, role, fill) for fill in template.fills.get(name, ()))


def judged(extraction: Extraction, key: Key) -> Iterator[tuple[Cell, ...]]:
    """Give each rule's precision in each role."""
    outcomes: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for report, role, fill in _role_fills(extraction):
        outcomes[role, fill.rule.name].append(_answer(fill, role, report, key) is not None)
    for (role, rule), own in sorted(outcomes.items()):
        yield role, rule, sum(own), len(own), sum(own) / len(own)


def proposed(corpus: Corpus, extraction: Extraction, key: Key) -> Iterator[tuple[Cell, ...]]:
    """Match every verb and noun in every frame, and score what each would add to the templates."""
    frames = {f"frame_{n}_{c}": (f, c) for n, f in enumerate(FRAMES) for c in CAPTURES}
    added = (FRAMES[f].format(name=name, capture=c) for name, (f, c) in frames.items())
    wide = extract(corpus, read_rules("\n".join([extraction.rules.text, ANY_PATTERN, *added])))
    roles = {slot.name: slot.role for slot in wide.rules.slots if slot.role and not slot.one}
    texts = {(r.number, role, plain(fill.text)) for r, role, fill in _role_fills(extraction)}
    answers = {(r.number, role, _answer(f, role, r, key)) for r, role, f in _role_fills(extraction)}
    outcomes: dict[tuple[str, str], dict[int, bool]] = defaultdict(dict)
    for report in extraction.reports:
        if is_held_out(report.number) or not report.templates:
            continue
        for event in wide.events_in(report.sentences):
            if event.rule.name not in frames:
                continue
            cues = {f.slot: f.text.lower() for f in reversed(event.fills)}
            cue = f"{cues.get('cue', '')} {cues.get('link', '')}"
            for fill in event.fills:
                role = roles.get(fill.slot, "")
                if role and (report.number, role, plain(fill.text)) not in texts:
                    answer = _answer(fill, role, report, key)
                    is_new = answer is not None and (report.number, role, answer) not in answers
                    own = outcomes[role, f"{frames[event.rule.name][0]} {cue}"]
                    own[report.number] = own.get(report.number, False) or is_new
    rows = [(*name, Counter(own.values())[True], len(own)) for name, own in outcomes.items()]
    for role, pattern, right, total in sorted(rows, key=lambda row: (row[0], -row[2] / row[3])):
        if right >= FEWEST_RIGHT and right >= LEAST_PRECISION * total:
            yield role, pattern, right, total, right / total


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.mine", description=__doc__)
    add_data_option(parser)
    parser.add_argument("--rules", type=Path, metavar="FILE", help=f"default: {DEFAULT_RULES}")
    options = parser.parse_args()
    text = options.rules.read_text("utf-8") if options.rules else rule_text(DEFAULT_RULES)
    with exit_on_input_error():
        reports, answer_key = muc(options.data, "dev")
        present = extract(reports, read_rules(text))
    print(text_table(("role", "rule", "right", "fills", "precision"), judged(present, answer_key)))
    proposals = proposed(reports, present, answer_key)
    print(
        f"\n{text_table(('role', 'pattern', 'new and right', 'reports', 'precision'), proposals)}"
    )
