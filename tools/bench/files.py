"""200 PDFs, from picking them to their TF-IDF."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

from tools import samples
from tools.bench._page import timed_lab
from tools.bench.figures import Figure, milliseconds
from tools.speeches import paragraphs

PDFS, PAGES_A_PDF, LINES_A_PAGE = 200, 3, 45


def measure() -> Iterator[Figure]:
    lines = iter(wrap(" ".join(paragraphs(500_000)), 80))
    with tempfile.TemporaryDirectory() as scratch, timed_lab() as (_, lab):
        paths = [Path(scratch, f"{number}.pdf") for number in range(PDFS)]
        for path in paths:
            bodies = (
                "\n".join(next(lines) for _ in range(LINES_A_PAGE)) for _ in range(PAGES_A_PDF)
            )
            pages = [f"State of the Union\n{body}\n{n}" for n, body in enumerate(bodies, 1)]
            path.write_bytes(samples.pdf(pages))
        taken = milliseconds(lambda: lab.load(paths, PDFS))
    yield Figure(f"{PDFS} PDFs of {PAGES_A_PDF} pages: files to TF-IDF", taken / 1000, "s")
