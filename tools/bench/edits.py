"""The tab's memory over 2,000 edits, which take turns among the views."""

from collections.abc import Iterator
from itertools import cycle

from playwright.sync_api import Page

from tools.bench._memory import memory_now
from tools.bench._page import timed_lab
from tools.bench.figures import Figure
from tools.driver import Lab
from tools.speeches import paragraphs

EDITS = 2000
EDITS_A_VIEW = 20
VIEWS = [
    *("Words", "Patterns", "Collocations", "TF-IDF", "Similarity"),
    *("Next word", "Tags", "Extract", "Search"),
]
AWAIT_RESULT = """window.drawn = new Promise((resolve, reject) => {
  const patience = setTimeout(() => reject(new Error("No result in a minute.")), 60_000);
  const heard = ({ detail }) => {
    if (!detail.current) return;
    removeEventListener("wordglass-result", heard);
    clearTimeout(patience);
    resolve();
  };
  addEventListener("wordglass-result", heard);
}), null"""


def measure() -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        lab.paste("\n\n".join(paragraphs(10_000, since=1975)))
        keys = cycle(" ".join(paragraphs(1000, since=1850)))
        # The first turns load each view's models, and grow Python's heap to what it needs.
        _edit(page, lab, keys, 2 * EDITS_A_VIEW * len(VIEWS))
        before = _memory(page, lab)
        _edit(page, lab, keys, EDITS)
        after = _memory(page, lab)
    yield Figure("10,000 words, every view used: the tab's memory", before["tab"], "MB")
    yield Figure(f"  after {EDITS:,} more edits", after["tab"], "MB")
    yield Figure("  growth", 100 * (after["tab"] / before["tab"] - 1), "%", at_most=10)
    yield Figure("  growth of the page's script heap", after["heap"] - before["heap"], "MB")
    yield Figure("  more nodes", after["nodes"] - before["nodes"], "")
    yield Figure(
        "  more event listeners", after["jsEventListeners"] - before["jsEventListeners"], ""
    )


def _edit(page: Page, lab: Lab, keys: Iterator[str], edits: int) -> None:
    """Wait for each edit's result, so that none is skipped as stale."""
    for _, view in zip(range(edits // EDITS_A_VIEW), cycle(VIEWS)):
        lab.show(view)
        lab.editor.press("ControlOrMeta+End")
        page.evaluate("laps()")
        for _ in range(EDITS_A_VIEW):
            page.evaluate(AWAIT_RESULT)
            page.keyboard.type(next(keys))
            page.evaluate("drawn")


def _memory(page: Page, lab: Lab) -> dict[str, float]:
    lab.show("TF-IDF")
    page.evaluate("laps()")
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    # That collects the page's garbage, and this the worker's.
    tools.send("Memory.simulatePressureNotification", {"level": "critical"})
    page.wait_for_timeout(2000)
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    return {"tab": memory_now(), "heap": heap, **tools.send("Memory.getDOMCounters")}
