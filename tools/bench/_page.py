"""A live lab with a stopwatch in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import Page

from tools.browser import launched, serving
from tools.driver import Lab
from tools.environment import DIST

_TIMED_CALL = """async (lab, [operation, parameters]) => {
  const start = performance.now();
  await lab.call(operation, parameters);
  return performance.now() - start;
}"""


@contextmanager
def timed_lab() -> Iterator[tuple[Page, Lab]]:
    with serving(DIST) as url, launched() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page.goto(url)
        yield page, Lab(page).live()


def timed_call(lab: Lab, operation: str, parameters: object) -> float:
    return float(lab.root.evaluate(_TIMED_CALL, [operation, parameters]))


def redraw_p95(page: Page, keys: str) -> float:
    """Type where the focus is, and time each key until the view has been painted again."""
    page.evaluate("laps()")
    times = []
    for key in keys:
        page.keyboard.type(key)
        laps = page.evaluate("laps()")
        # A picture that asks nothing about the text has only the letter to show.
        times.append(max(laps["redraws"] + laps["echoes"]))
    return float(np.percentile(times, 95))
