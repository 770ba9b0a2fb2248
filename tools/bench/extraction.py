"""The cascade in the page: an edit to a two-page report or to a rule, and MUC's 1,300 reports."""

import json
import os
import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Locator, Page

from tools.bench._page import timed_lab
from tools.bench.figures import Figure, milliseconds
from tools.muc import muc
from tools.train.data import SETTING
from wordglass import Corpus, extract

TWO_PAGES = 1_000
TYPED = "rebels burned a bus "


def _redraw(page: Page, box: Locator, opening: str) -> float:
    box.press("ControlOrMeta+End")
    page.keyboard.insert_text(opening)
    page.evaluate("laps()")
    redraws = []
    for key in TYPED:
        page.keyboard.type(key)
        redraws += page.evaluate("laps()")["redraws"]
    return float(statistics.median(redraws))


def measure() -> Iterator[Figure]:
    if not (folder := os.environ.get(SETTING)):
        print(f"  This needs the MUC reports: set {SETTING} to the data folder.")
        return
    corpus, _ = muc(folder, "dev")
    texts = [source.text for source in corpus.sources]
    report = " ".join(" ".join(texts[:10]).split()[:TWO_PAGES])
    extract(Corpus.from_text(report))
    yield Figure("1,300 reports, native", milliseconds(lambda: extract(corpus)) / 1000, "s")

    with timed_lab() as (page, lab):
        lab.paste(report)
        lab.show("Extract")
        lab.press("Try the rules for Incidents (MUC-4)")
        rules = lab.view.get_by_role("textbox", name="Text of the rules")
        for name, box, opening in ("text", lab.editor, " "), ("rules", rules, "\nlist at: x"):
            figure = f"{TWO_PAGES:,} words, from a key in the {name} to the table"
            yield Figure(figure, _redraw(page, box, opening), "ms", at_most=100)

        lines = "\n".join(json.dumps({"text": text}) for text in texts).encode()
        start = time.perf_counter()
        lab.root.get_by_label("Files", exact=True).set_input_files(
            {"name": "reports.jsonl", "mimeType": "application/json", "buffer": lines}
        )
        lab.view.get_by_text("1,300 reports").first.wait_for(timeout=300_000)
        took = time.perf_counter() - start
        yield Figure("1,300 reports, from the file to the table", took, "s", at_most=15)
