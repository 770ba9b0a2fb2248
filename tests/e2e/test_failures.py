"""Whatever breaks under the lab, nothing that was typed is lost."""

import pytest
from playwright.sync_api import expect

from tools.driver import Lab

# Ends the worker as a browser may, with no word to the page, once a request has gone to it.
KILLER = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, transfer) {
  post.call(this, message, transfer);
  if (!window.kills || !message.args[0].includes?.('"update":')) return;
  window.kills = false;
  this.terminate();
};"""


@pytest.fixture
def context_options(context_options):
    """A service worker would answer the requests that these tests break, and fill the storage."""
    return {**context_options, "service_workers": "block"}


@pytest.mark.parametrize("noticed_by", ["the user", "the watchdog"])
def test_a_worker_that_is_killed_in_mid_request_is_replaced(page, site, noticed_by):
    page.add_init_script(KILLER)
    page.clock.install()
    page.goto(site)
    lab = Lab(page).live()
    page.evaluate("window.kills = true")
    lab.editor.fill("red fish\nblue fish")
    expect(lab.root.get_by_role("button", name="Cancel")).to_be_visible()
    page.keyboard.type("\nold cat")
    if noticed_by == "the user":
        lab.press("Cancel")
        lab.press("Try again")
    else:
        page.clock.fast_forward(30_000)
    expect(lab.row("cat")).to_have_text(["·", "·", "0.549"])
    page.reload()
    expect(lab.editor).to_have_text("red fishblue fishold cat")


def test_a_model_that_fails_to_load_spares_the_other_views_and_can_be_tried_again(
    lab, page, analyses, problems
):
    page.route("**/linear-en.*", lambda route: route.abort())
    lab.show("Tags")
    lab.editor.fill("Dogs bark.")
    expect(lab.view.get_by_role("alert")).to_contain_text("the site cannot be reached")
    lab.show("TF-IDF")
    analyses(lab)
    lab.show("Tags")
    expect(lab.view.get_by_role("alert")).to_contain_text("the site cannot be reached")
    page.unroute("**/linear-en.*")
    lab.press("Try again")
    expect(lab.view.get_by_role("button", name="old")).to_contain_text("ADJ")
    problems[:] = [each for each in problems if "ERR_FAILED" not in each]


def test_work_outlasts_a_full_database_and_goes_into_it_when_there_is_room(page, context, site):
    def allow(**quota):
        browser.send("Storage.overrideQuotaForOrigin", {"origin": site.rstrip("/"), **quota})

    browser = context.new_cdp_session(page)
    allow(quotaSize=1)
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(site)
    lab = Lab(page)
    lab.editor.fill("typed with no room")
    expect(lab.root.get_by_role("alert")).to_contain_text("storage is full")
    page.keyboard.type(", and at the last moment")
    page.reload()
    expect(lab.editor).to_have_text("typed with no room, and at the last moment")

    lab.dialog("Open").get_by_role("button", name="Start anew").click()
    lab.editor.fill("other work")
    lab.dialog("Open").get_by_role("listitem").get_by_text("typed with no room").click()
    expect(lab.editor).to_contain_text("at the last moment")

    allow()
    page.wait_for_function("localStorage.length > 0")
    page.reload()
    expect(lab.editor).to_contain_text("at the last moment")
    page.wait_for_function("localStorage.length === 0")
    expect(lab.dialog("Open").get_by_role("listitem").get_by_text("other work")).to_be_visible()


def test_damaged_storage_keeps_nobody_from_the_rest_of_their_work(page, site):
    page.goto(site)
    lab = Lab(page)
    lab.editor.fill("sound work")
    page.evaluate("localStorage['wordglass-closing/1-2'] = '{\"format\": \"wordg'")
    page.reload()
    expect(lab.editor).to_have_text("sound work")


def test_views_and_work_that_are_closed_leave_nothing_in_memory(lab, page, context):
    def nodes_after(rounds):
        for _ in range(rounds):
            lab.dialog("Open").get_by_role("button", name="Start anew").click()
            lab.editor.fill("red fish\nblue fish")
            for view in "Similarity", "TF-IDF":
                lab.show(view)
                expect(lab.view.get_by_role("grid")).to_be_visible()
        browser.send("HeapProfiler.collectGarbage")
        return browser.send("Memory.getDOMCounters")["nodes"]

    browser = context.new_cdp_session(page)
    before = nodes_after(1)
    # One view that stayed behind in each round would be over 2,000 nodes.
    assert nodes_after(4) - before < 800
