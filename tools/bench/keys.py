"""From a key press to the painted frame, in every view."""

from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Page

from tools.bench._page import timed_lab
from tools.bench.figures import Figure
from tools.speeches import paragraphs

TYPED = "the quick brown fox asks what the country can do for it and jumps "
PICTURES = [
    ("TF-IDF", "Matrix"),
    ("TF-IDF", "Top terms"),
    ("Similarity", "Heat map"),
    ("Similarity", "Clusters"),
    ("Similarity", "Map"),
    ("Similarity", "Nearest"),
    ("Next word", ""),
    ("Tags", ""),
]


def measure() -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        for split, gap in {"paragraphs": "\n\n", "sentences": " "}.items():
            lab.paste(gap.join(paragraphs(10_000, since=1975)))
            for view, picture in PICTURES:
                lab.show(view, picture)
                lab.editor.press("ControlOrMeta+End")
                redraws = _type_key_by_key(page)
                name = f"10,000 words in {split}, {picture or view}: redraw, p95"
                yield Figure(name, np.percentile(redraws, 95).item(), "ms", at_most=50)

        lab.paste("\n\n".join(paragraphs(500_000)))
        for view, picture in PICTURES[::2]:
            lab.show(view, picture)
            lab.editor.press("ControlOrMeta+End")
            page.evaluate("laps()")
            page.keyboard.type(TYPED, delay=80)
            echoes = page.evaluate("laps()")["echoes"]
            name = f"500,000 words, {picture or view}: letter shown, slowest"
            yield Figure(name, max(echoes), "ms", at_most=100)


def _type_key_by_key(page: Page) -> list[float]:
    page.evaluate("laps()")
    redraws = []
    for key in TYPED:
        page.keyboard.type(key)
        [redraw] = page.evaluate("laps()")["redraws"]
        redraws.append(redraw)
    return redraws
