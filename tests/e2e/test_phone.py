import pytest
from playwright.sync_api import expect

from tools.driver import Lab
from tools.phone import PHONE, use_by_touch


@pytest.fixture
def context_options():
    return PHONE


@pytest.mark.parametrize("path", ["", "wordglass.html"])
def test_every_view_works_by_touch(page, site, path):
    use_by_touch(page, site + path)
    lab = Lab(page)
    lab.root.get_by_role("tab", name="Next word").tap()
    lab.view.get_by_role("textbox").fill("an old ")
    lab.view.get_by_role("button", name="cat", exact=True).tap()
    expect(lab.view.get_by_role("textbox")).to_have_value("an old cat ")
