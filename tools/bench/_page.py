"""A live lab with a stopwatch in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from tools.browser import launched, serving
from tools.driver import Lab
from tools.environment import DIST


@contextmanager
def timed_lab() -> Iterator[tuple[Page, Lab]]:
    with serving(DIST) as url, launched() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page.goto(url)
        yield page, Lab(page).live()
