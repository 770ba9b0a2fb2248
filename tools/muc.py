"""The MUC-3 and MUC-4 reports, with their answer keys."""

import json

from tools.train.data import read_data
from wordglass import Corpus
from wordglass.extraction.keys import Key, read_key

DEVELOPED_ON = "TST2-MUC4-0048"
"""The rules are meant to get this test text right, so it is no test of them."""


def muc(folder: str | None, name: str) -> tuple[Corpus, Key]:
    lines = read_data(folder, f"muc/muc-{name}.jsonl").splitlines()
    records = {r["id"]: r["text"] for r in map(json.loads, lines) if r["id"] != DEVELOPED_ON}
    return Corpus.from_texts(records.values(), records), read_key("\n".join(lines))


def is_held_out(report: int) -> bool:
    """The miner is kept from a quarter of the reports, in runs, since neighbours are alike."""
    return report // 50 % 4 == 3
