"""The memory that the main flow takes, by touch at phone size."""

from collections.abc import Iterator

from tools.bench._memory import peak_memory
from tools.bench.figures import Figure
from tools.browser import launched, serving
from tools.environment import DIST
from tools.phone import PHONE, use_by_touch


def measure() -> Iterator[Figure]:
    for name, path in {"The site": "", "The single file": "wordglass.html"}.items():
        with serving(DIST) as url, launched() as browser, peak_memory() as peak:
            use_by_touch(browser.new_page(**PHONE), url + path)
        yield Figure(f"{name}: the tab's peak memory", peak.result(), "MB", at_most=300)
