"""From opening the page to live Python, against stock Pyodide with micropip and numpy."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, BrowserContext

from tools.bench.figures import Figure, medians
from tools.browser import QuietHandler, launched, program_for, serving
from tools.environment import DIST
from tools.site import wheels

AWAIT_READY = """
window.live = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("Python was not live after a minute.")), 60_000);
  addEventListener("wordglass-ready", () => {
    const bytes = performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0);
    resolve({ milliseconds: performance.now(), bytes });
  });
});
"""


class Cacheable(QuietHandler):
    """Lets the browser keep every file without asking again, as Pyodide's own CDN does."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch), Cacheable) as host:
        shutil.copytree(DIST, Path(scratch, "wordglass"))
        ours_url = f"{host}wordglass/"
        stock_url = f"{host}stock/?{_stock_site(Path(scratch, 'stock'))}"
        with launched() as browser:
            ours, stock = medians(
                lambda: _first_visit(browser, ours_url)["milliseconds"],
                lambda: _first_visit(browser, stock_url)["milliseconds"],
            )
            fetched = _first_visit(browser, ours_url)["bytes"]
            ours_again, stock_again = _return_visits(browser, Path(scratch), ours_url, stock_url)
    yield Figure("First visit, Python is live: Wordglass", ours, "ms")
    yield Figure("  stock Pyodide, micropip and numpy", stock, "ms")
    yield Figure("  sooner than stock", stock / ours, "x", at_least=2)
    yield Figure("  fetched, with no compression by the host", fetched / 1e6, "MB", at_most=9)
    yield Figure("Return visit, Python is live: Wordglass", ours_again, "ms")
    yield Figure("  stock, from a warm cache", stock_again, "ms")
    yield Figure("  sooner than stock", stock_again / ours_again, "x", at_least=2.5)


def _stock_site(directory: Path) -> str:
    """Fill the directory, and return the query that tells its page of the wheels."""
    shutil.copytree(wheels.PYODIDE, directory)
    shutil.copy(Path(__file__).with_name("stock.html"), directory / "index.html")
    paths = wheels.download(["micropip", "numpy"], directory)
    return urlencode([("wheel", path.name) for path in paths])


def _first_visit(browser: Browser, url: str) -> dict[str, float]:
    with closing(browser.new_context()) as context:
        return _visit(context, url)


def _return_visits(browser: Browser, scratch: Path, *urls: str) -> list[float]:
    """Only a profile on disk has all of a browser's caches, that of compiled code among them."""
    profile = browser.browser_type.launch_persistent_context(
        scratch / "profile", executable_path=program_for(browser.browser_type)
    )

    def visit(url: str) -> float:
        return _visit(profile, url)["milliseconds"]

    with closing(profile):
        for url in urls * 2:
            visit(url)
        return medians(*(partial(visit, url) for url in urls))


def _visit(context: BrowserContext, url: str) -> dict[str, float]:
    with closing(context.new_page()) as page:
        page.add_init_script(AWAIT_READY)
        # A new tab starts processes of its own, which a visitor's browser has long done.
        page.wait_for_timeout(1000)
        page.goto(url)
        figures: dict[str, float] = page.evaluate("live")
        # A visitor stays long enough for the caches to be written.
        page.wait_for_timeout(1000)
        return figures
