"""From a key press to the painted frame, in every view."""

from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Page

from tools.bench._page import timed_lab
from tools.bench.figures import Figure
from tools.driver import Lab
from tools.speeches import paragraphs

TYPED = "the quick brown fox asks what the country can do for it and jumps "
PICTURES = [
    ("TF-IDF", "Matrix"),
    ("TF-IDF", "Top terms"),
    ("Similarity", "Heat map"),
    ("Similarity", "Clusters"),
    ("Similarity", "Map"),
    ("Similarity", "Nearest"),
    ("Tags", "Text"),
    ("Tags", "Lattice"),
    ("Next word", "Suggest"),
]


def measure() -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        for split, gap in {"paragraphs": "\n\n", "sentences": " "}.items():
            lab.paste(gap.join(paragraphs(10_000, since=1975)))
            for view, picture in PICTURES:
                lab.show(view, picture)
                yield redraw_figure(page, lab, f"in {split}, {picture or view}")

        lab.show("Similarity", "Clusters")
        lab.view.get_by_text("Terms and documents").first.click()
        lab.view.get_by_label("Documents to picture").fill("1-500")
        yield redraw_figure(page, lab, "in sentences, Clusters of 500 chosen")
        lab.view.get_by_label("Documents to picture").clear()

        lab.paste("\n\n".join(paragraphs(500_000)))
        for view, picture in PICTURES[:8:2]:
            lab.show(view, picture)
            lab.editor.press("ControlOrMeta+End")
            page.evaluate("laps()")
            page.keyboard.type(TYPED, delay=80)
            echoes = page.evaluate("laps()")["echoes"]
            name = f"500,000 words, {picture or view}: letter shown, slowest"
            yield Figure(name, max(echoes), "ms", at_most=100)


def redraw_figure(page: Page, lab: Lab, case: str, typed: str = TYPED) -> Figure:
    lab.editor.press("ControlOrMeta+End")
    page.evaluate("laps()")
    redraws = []
    for key in typed:
        page.keyboard.type(key)
        [redraw] = page.evaluate("laps()")["redraws"]
        redraws.append(redraw)
    return Figure(f"10,000 words {case}: p95", np.percentile(redraws, 95).item(), "ms", at_most=50)
