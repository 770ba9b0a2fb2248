"""Loading a table of 500,000 words and one of five million, and the memory that each takes."""

import json
import tempfile
from collections.abc import Generator, Iterator
from itertools import cycle, islice
from pathlib import Path

from tools.bench._memory import peak_memory
from tools.bench._page import timed_lab
from tools.bench.figures import Figure, milliseconds
from tools.speeches import paragraphs

WORDS_A_DOCUMENT = 100
PATIENCE_MS = 300_000


def measure() -> Iterator[Figure]:
    words = " ".join(paragraphs(1_700_000, since=1790)).split()
    with tempfile.TemporaryDirectory() as scratch:
        small = yield from _load(Path(scratch), words, 5000)
        large = yield from _load(Path(scratch), words, 50_000)
    yield Figure("Time for ten times the text", large / small, "x", at_most=12)


def _load(folder: Path, words: list[str], documents: int) -> Generator[Figure, None, float]:
    stream, path = cycle(words), folder / f"{documents}.jsonl"
    texts = (" ".join(islice(stream, WORDS_A_DOCUMENT)) for _ in range(documents))
    path.write_text("\n".join(json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)))
    name = f"{documents * WORDS_A_DOCUMENT:,} words in {documents:,} documents"

    with timed_lab() as (page, lab), peak_memory() as peak:
        loading = milliseconds(lambda: lab.load([path], documents))
        for view, picture in [("Similarity", "Nearest"), ("Tags", ""), ("Next word", "")]:
            lab.show(view, picture)
            lab.view.locator("li, .token").first.wait_for(timeout=PATIENCE_MS)
        lab.show("TF-IDF")
        lab.root.get_by_role("list", name="Texts").get_by_role("button").first.click()
        page.evaluate("laps()")
        lab.editor.press("x")
        page.wait_for_timeout(200)
        laps = page.evaluate("laps()")

    yield Figure(f"{name}: file to TF-IDF", loading / 1000, "s")
    yield Figure("  a key press: letter shown", laps["echoes"][0], "ms")
    yield Figure("  a key press: TF-IDF redrawn", laps["redraws"][0], "ms")
    yield Figure("  the tab's peak memory, over all four views", peak.result(), "MB", at_most=1500)
    return loading
