"""The memory that the main flow takes, by touch at phone size."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import psutil

from tools.bench.figures import Figure
from tools.browser import launched, serving
from tools.environment import DIST
from tools.phone import PHONE, use_by_touch


def measure() -> Iterator[Figure]:
    for name, path in {"The site": "", "The single file": "wordglass.html"}.items():
        with serving(DIST) as url, launched() as browser, ThreadPoolExecutor() as pool:
            page = browser.new_page(**PHONE)
            done = Event()
            peak = pool.submit(_peak_megabytes, done)
            try:
                use_by_touch(page, url + path)
            finally:
                done.set()
            yield Figure(f"{name}: the tab's peak memory", peak.result(), "MB", at_most=300)


def _peak_megabytes(done: Event) -> float:
    """The most that any renderer held by itself, which leaves out the browser's shared code."""
    peak = 0
    while not done.wait(0.05):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(process.cmdline()):
                    peak = max(peak, process.memory_full_info().uss)
    return peak / 1e6
