"""The Extract view in the page: edits to a two-page report and to its rules, and many reports."""

import os
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Locator, Page

from tools.bench._page import redraw_p95, timed_lab
from tools.bench.figures import Figure, milliseconds
from tools.driver import Lab
from tools.environment import WEB
from tools.muc import muc
from tools.train.data import SETTING, read_data
from wordglass import Corpus, extract

WORDS = 1000
TYPED = " Gunmen attacked a bank in Lima today"


def measure() -> Iterator[Figure]:
    paragraphs = (WEB / "examples" / "report.txt").read_text("utf-8").strip().split("\n\n")
    copies = round(WORDS * len(paragraphs) / len(" ".join(paragraphs).split()))
    with timed_lab() as (page, lab):
        lab.paste("\n\n".join(islice(cycle(paragraphs), copies)))
        lab.show("Extract")
        lab.choose("Rules", "Incidents (MUC-4)")
        lab.view.get_by_role("table").wait_for()
        rules = lab.view.get_by_role("textbox", name="Text of the rules")
        for picture in "Templates", "Layers":
            lab.show("Extract", picture)
            yield _typing(page, lab.editor, "", TYPED, f"{picture}, typing in the text")
            opening = f"\nlist {picture.lower()}: a"
            yield _typing(
                page, rules, opening, "bcdefghijklmnopqrstu", f"{picture}, in a word list"
            )
            opening = f'\nclause {picture.lower()}: agent:[] "a"'
            yield _typing(page, rules, opening, "bcdefghijklmnopqrstu", f"{picture}, in a rule", 1)
        if folder := os.environ.get(SETTING):
            yield _many_reports(lab, read_data(folder, "muc/muc-dev.jsonl"))
            yield _native(folder)


def _native(folder: str) -> Figure:
    corpus, _ = muc(folder, "dev")
    extract(Corpus.from_text(TYPED))
    return Figure("MUC dev, native", milliseconds(lambda: extract(corpus)) / 1000, "s")


def _typing(page: Page, box: Locator, opening: str, keys: str, case: str, back: int = 0) -> Figure:
    """Type `keys` after `opening`, or `back` characters from its end."""
    box.press("ControlOrMeta+End")
    if opening:
        page.keyboard.insert_text(opening)
    for _ in range(back):
        page.keyboard.press("ArrowLeft")
    return Figure(f"{WORDS:,} words, {case}: p95", redraw_p95(page, keys), "ms", at_most=100)


def _many_reports(lab: Lab, records: str) -> Figure:
    lab.show("Extract", "Templates")
    lab.press("Restore")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "muc-dev.jsonl")
        path.write_text(records, "utf-8")

        def load() -> None:
            lab.root.get_by_label("Files", exact=True).set_input_files(path)
            lab.view.get_by_text("from 1,30").wait_for(timeout=300_000)

        return Figure(
            "MUC dev: from the file to its table", milliseconds(load) / 1000, "s", at_most=15
        )
