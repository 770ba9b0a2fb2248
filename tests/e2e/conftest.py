"""The built site, and a browser that tolerates no error and no request to anywhere else."""

from urllib.parse import urlsplit

import pytest

from tools.browser import launched, serving
from tools.driver import Lab
from tools.environment import DIST


@pytest.fixture(scope="session")
def site():
    """The URL of dist/, ending in a slash."""
    if not (DIST / "index.html").exists():
        pytest.fail("There is no site to test. Run `python build.py` first.")
    with serving(DIST) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def problems():
    """What went wrong in `page`. A test that expects something here checks it and clears it."""
    problems = []
    yield problems
    assert not problems


@pytest.fixture
def page(browser, site, problems):
    def check_message(message):
        if message.type == "error":
            problems.append(f"Console error: {message.text}")

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url[:2] != urlsplit(site)[:2]:
            problems.append(f"Request that leaves the origin: {request.url}")

    context = browser.new_context()
    context.on("console", check_message)
    context.on("weberror", lambda error: problems.append(f"Page error: {error.error}"))
    context.on("request", check_request)
    yield context.new_page()
    context.close()


@pytest.fixture
def lab(page, site):
    """The lab on its opening example, with Python live."""
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(site)
    return Lab(page).live()
