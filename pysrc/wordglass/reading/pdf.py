"""PDFs: the text layer, with a form feed between pages."""

import logging
from io import BytesIO
from itertools import groupby

from wordglass.corpus.pages import PAGES
from wordglass.errors import InputError
from wordglass.reading.events import Document, Done, Events, Note
from wordglass.reading.file import File
from wordglass.reading.typesetting import running_text


def read(file: File) -> Events:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw that it repairs.
    pages, damaged = [], []
    try:
        reader = PdfReader(BytesIO(file.data))
        for number, page in enumerate(reader.pages, 1):
            try:
                pages.append(page.extract_text())
            except (DependencyError, MemoryError):
                raise
            except Exception:  # One bad page need not cost the book.
                pages.append("")
                damaged.append(number)
            yield Done(number / len(reader.pages))
    except (DependencyError, FileNotDecryptedError) as error:
        raise InputError(
            f"“{file.name}” is encrypted: open it and print it to a new PDF, and use that."
        ) from error
    textless = [n for n, page in enumerate(pages, 1) if not page.strip() and n not in damaged]
    if damaged and len(damaged) + len(textless) == len(pages):
        raise InputError(f"The pages of “{file.name}” are damaged: save it again.")
    if len(textless) == len(pages):
        raise InputError(f"“{file.name}” has no text layer. If it is a scan, run OCR on it first.")
    if textless:
        yield Note(f"“{file.name}” has no text layer on {_listed(textless)}.")
    if damaged:
        yield Note(f"“{file.name}” is damaged on {_listed(damaged)}, whose text is left out.")
    yield Document(file.name, running_text(pages), {}, {PAGES: reader.page_labels})


def _listed(pages: list[int]) -> str:
    """Write `pages 2, 5–7`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0])]
    ranges = (f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' * (len(pages) > 1)} {', '.join(ranges)}"
