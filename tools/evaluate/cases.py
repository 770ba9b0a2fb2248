"""The worked examples of parallel texts and of extraction, which need the data."""

import json
from collections.abc import Iterator

from tools.muc import DEVELOPED_ON
from tools.train.data import read_data, texts
from wordglass import Corpus, concordance
from wordglass.extraction.cascade import extract

ATTACK = {
    # The key has “- 19 APR 89”, which is on or before that day.
    "date": ["by 19 apr 89"],
    "location": ["el salvador: san salvador (city)"],
    "type": ["bombing"],
    "perpetrator": ["urban guerrillas"],
    "organisation": ["farabundo marti national liberation front"],
    "confidence": [
        "suspected or accused by authorities: farabundo marti national liberation front"
    ],
    "target_effect": ["some damage: vehicle"],
    "human_description": ["attorney general: roberto garcia alvarado"],
    "human_effect": ["death: roberto garcia alvarado", "no injury: driver", "injury: bodyguards"],
}
SECOND_ATTACK = {"type": ["bombing"], "target": ["merino's home"]}


def report(folder: str | None, split: str) -> str:
    return "\n".join([_genesis(folder), *_templates(folder)])


def _genesis(folder: str | None) -> str:
    books = [texts(folder, "genesis", lang) for lang in ("en", "fr", "de")]
    corpus = Corpus.from_texts(map("\n".join, books))
    hits = concordance(corpus, "light")
    verses = {tuple(map(str.strip, verse)) for verse in zip(*books, strict=True)}
    shown = [hits.alignment.at(at)[1] for at in hits.offsets[0].tolist()] if hits.alignment else []
    right = sum(tuple(lines) in verses and "light" in lines[0].lower() for lines in shown)
    return f"Genesis, hits of “light” beside their own verse: {right} of {len(hits)} (goal: all)"


def _templates(folder: str | None) -> Iterator[str]:
    records = map(json.loads, read_data(folder, "muc/muc-tst2.jsonl").splitlines())
    text = next(record["text"] for record in records if record["id"] == DEVELOPED_ON)
    templates = extract(Corpus.from_texts([text])).templates
    yield f"{DEVELOPED_ON}: {len(templates)} templates (goal: 2)"
    for template, wanted in zip(templates, [ATTACK, SECOND_ATTACK], strict=False):
        for slot, values in wanted.items():
            found = [each.lower() for each in template[slot]]
            missed = [value for value in values if value not in found]
            verdict = f"MISSED {'; '.join(missed)}" if missed else "met"
            yield f"  {slot}: {'; '.join(found)} ({verdict})"
