"""From a key press to the painted frame, in every picture of every view."""

import re
from collections.abc import Iterator

from tools.bench._page import redraw_p95, timed_lab
from tools.bench.figures import Figure
from tools.driver import Lab
from tools.speeches import paragraphs

TYPED = "the quick fox asks what the country can do "
BY_DOCUMENT = ("Words", "TF-IDF", "Similarity", "Search")
"""The views whose work grows with the number of documents."""
VIEWS = (*BY_DOCUMENT, "Patterns", "Collocations", "Next word", "Tags", "Extract")
QUERIES = {
    "Patterns": ("Word or pattern", '[pos="ADJ"]+ [pos="NOUN"]'),
    "Search": ("Query", "what the country can do"),
}


def measure() -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        for case in cases(lab):
            # Every picture shows the start of the text, and all that follows it has to move.
            lab.editor.press("ControlOrMeta+Home")
            yield Figure(f"10,000 words {case}: p95", redraw_p95(page, TYPED), "ms", at_most=50)

        lab.paste("\n\n".join(paragraphs(500_000)))
        for view in VIEWS:
            _show(lab, view)
            lab.editor.press("ControlOrMeta+End")
            page.evaluate("laps()")
            page.keyboard.type(TYPED, delay=80)
            echoes = page.evaluate("laps()")["echoes"]
            name = f"500,000 words, {view}: letter shown, slowest"
            yield Figure(name, max(echoes), "ms", at_most=100)


def cases(lab: Lab) -> Iterator[str]:
    """Bring up each picture in turn, and name it."""
    texts = paragraphs(10_000, since=1975)
    for split, gap, views in ("paragraphs", "\n\n", VIEWS), ("sentences", " ", BY_DOCUMENT):
        for view in views:
            lab.paste(gap.join(texts))
            _show(lab, view)
            pictures = lab.view.get_by_role("radiogroup", name="Picture").locator("label")
            for picture in pictures.all_inner_texts():
                lab.show(view, picture)
                yield f"in {split}, {view}, {picture}"
            pictures.first.click()

    lab.show("Extract", "Templates")
    lab.choose("Rules", "Incidents (MUC-4)")
    yield "in sentences, Templates of incidents"

    lab.show("Similarity", "Clusters")
    lab.view.get_by_text("More", exact=True).click()
    lab.view.get_by_label("Documents to picture").fill("1-500")
    yield "in sentences, Clusters of 500 chosen"
    lab.view.get_by_label("Documents to picture").clear()

    lab.show("Collocations", "Pairs")
    lab.view.get_by_role("gridcell").nth(1).click()
    yield "in sentences, Pairs with a working"

    lab.paste("\n\n".join(texts))
    yield from _with_work(lab)


def _with_work(lab: Lab) -> Iterator[str]:
    """Give the pictures that score or propose something to work on."""
    lab.show("Extract", "Score")
    lab.press("Start from the table, and correct it")
    lab.row("all slots", "cell").first.wait_for()
    yield "in paragraphs, Score of incidents with a key"

    _show(lab, "Search")
    lab.show("Search", "Judge")
    lab.view.get_by_role("button", name="Relevant: ").nth(0).click()
    yield "in paragraphs, Search's Judge with a mark"

    _show(lab, "Patterns")
    lab.show("Patterns", "Propose")
    lab.view.get_by_label(QUERIES["Patterns"][0], exact=True).fill("[] []")
    yield "in paragraphs, Propose for two unlike examples"

    _show(lab, "Patterns")
    lab.show("Patterns", "Judge")
    lab.view.get_by_role("button", name=re.compile(r"Mark all \d+ right")).click()
    lab.view.get_by_role("button", name="Precision 1.000").wait_for()
    yield "in paragraphs, Patterns' Judge with every hit marked"


def _show(lab: Lab, view: str) -> None:
    lab.show(view)
    lab.view.get_by_role("radiogroup", name="Picture").wait_for()
    if view in QUERIES:
        label, query = QUERIES[view]
        lab.view.get_by_label(label, exact=True).fill(query)
