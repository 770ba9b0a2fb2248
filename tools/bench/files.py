"""200 PDFs, and five million words in 50,000 documents, through the door in a browser."""

import tempfile
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

import psutil
from playwright.sync_api import Page

from tools import samples
from tools.bench.figures import Figure
from tools.browser import launched, serving
from tools.environment import ROOT
from tools.site.assemble import assemble, python_files
from tools.speeches import paragraphs

# The runtime with no lab around it, so that no view's work is counted.
BARE = ROOT / "tests" / "e2e" / "echo"
PDFS, PAGES_A_PDF, LINES_A_PAGE = 200, 3, 45
WORDS_A_DOCUMENT = 100


def measure() -> Iterator[Figure]:
    text = " ".join(paragraphs(500_000))
    with tempfile.TemporaryDirectory() as site:
        assemble(Path(site), *python_files(), BARE / "index.html", BARE / "entry.ts")
        with serving(Path(site)) as url, launched() as browser:
            page = browser.new_page()
            page.add_init_script(path=Path(__file__).with_name("files.js"))
            page.goto(url)
            yield from _pdfs(page, text)
            for documents in 5_000, 50_000:
                page.reload()
                yield from _corpus(page, text, documents)


def _pdfs(page: Page, text: str) -> Iterator[Figure]:
    lines = iter(wrap(text, 80))
    files = []
    for number in range(PDFS):
        pages = [
            "\n".join(["State of the Union", *(next(lines) for _ in range(LINES_A_PAGE)), str(n)])
            for n in range(1, PAGES_A_PDF + 1)
        ]
        files.append({"name": f"{number}.pdf", "data": b64encode(samples.pdf(pages)).decode()})
    taken = page.evaluate("files => readFiles(files)", files)
    if taken["documents"] != PDFS:
        raise RuntimeError(f"Only {taken['documents']} of the PDFs were read.")
    yield Figure(f"{PDFS} PDFs of {PAGES_A_PDF} pages", taken["total"] / 1000, "s")
    yield Figure("  the longest slice", taken["longest"], "ms")


def _corpus(page: Page, text: str, documents: int) -> Iterator[Figure]:
    taken = page.evaluate("given => loadCorpus(...given)", [text, documents, WORDS_A_DOCUMENT])
    name = f"{documents * WORDS_A_DOCUMENT:,} words in {documents:,} documents"
    yield Figure(name, taken["total"] / 1000, "s")
    yield Figure("  the longest slice", taken["longest"], "ms")
    yield Figure("  a key press, to new counts", taken["edit"], "ms")
    # WebAssembly never gives memory back, so Python's peak is still held.
    tabs = [p for p in psutil.Process().children(True) if "--type=renderer" in str(p.cmdline())]
    memory = max(tab.memory_full_info().uss for tab in tabs) / 1e6
    yield Figure("  the tab's memory", memory, "MB", at_most=1500)
