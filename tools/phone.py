"""The main flow by touch, on a small screen and a slow processor."""

from typing import Any

from playwright.sync_api import Page, expect

from tools.driver import Lab

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
PATIENCE_MS = 60_000


def use_by_touch(page: Page, address: str) -> None:
    """Edit the text and open a working in each view. Raises if any result is wrong."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address)
    lab = Lab(page)
    lab.editor.tap()
    lab.editor.fill("the red fish swims\nthe blue fish\nan old cat")
    expect(lab.row("red").first).to_have_text("0.275", timeout=PATIENCE_MS)

    for view, number, working in [
        ("TF-IDF", lab.row("red").first, "0.2747"),
        ("Similarity", lab.view.get_by_role("gridcell", name="0.577").first, "0.5774"),
        ("Next word", lab.view.get_by_role("button", name="Probability of").first, "“two bedroom”"),
        ("Tags", lab.view.get_by_role("button", name="old ADJ"), "“old” is ADJ"),
    ]:
        lab.root.get_by_role("tab", name=view).tap()
        number.tap(timeout=PATIENCE_MS)
        expect(lab.working).to_contain_text(working, timeout=PATIENCE_MS)
        expect(lab.working).to_be_in_viewport()
        lab.working.get_by_role("button", name="Close the working").tap()
