"""From opening the page to live Python, against stock Pyodide with micropip and numpy."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser

from tools.bench.figures import Figure, medians
from tools.browser import launched, serving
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


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch)) as host:
        shutil.copytree(DIST, Path(scratch, "wordglass"))
        ours_url = f"{host}wordglass/"
        stock_url = f"{host}stock/?{_stock_site(Path(scratch, 'stock'))}"
        with launched() as browser:
            ours, stock = medians(
                lambda: _first_visit(browser, ours_url)["milliseconds"],
                lambda: _first_visit(browser, stock_url)["milliseconds"],
            )
            fetched = _first_visit(browser, ours_url)["bytes"]
    yield Figure("Python is live: Wordglass", ours, "ms")
    yield Figure("Python is live: stock Pyodide, micropip and numpy", stock, "ms")
    yield Figure("Sooner than stock", stock / ours, "x", at_least=2)
    yield Figure("Fetched by then, with no compression by the host", fetched / 1e6, "MB", at_most=9)


def _stock_site(directory: Path) -> str:
    """Fill the directory, and return the query that tells its page of the wheels."""
    shutil.copytree(wheels.PYODIDE, directory)
    shutil.copy(Path(__file__).with_name("stock.html"), directory / "index.html")
    paths = wheels.download(["micropip", "numpy"], directory)
    return urlencode([("wheel", path.name) for path in paths])


def _first_visit(browser: Browser, url: str) -> dict[str, float]:
    with closing(browser.new_context()) as context:
        page = context.new_page()
        page.add_init_script(AWAIT_READY)
        # A new context starts processes of its own, which a visitor's browser has long done.
        page.wait_for_timeout(1000)
        page.goto(url)
        figures: dict[str, float] = page.evaluate("live")
        return figures
