"""Every picture of every view, by keyboard alone, for axe, and on a narrow screen."""

import pytest
from playwright.sync_api import expect

# On the opening example, these have no number to choose.
WITHOUT_NUMBERS = {
    ("Extract", "Layers"),
    ("Extract", "Score"),
    ("Python", ""),
}
NUMBER = "[tabindex], [aria-pressed]"
OUT_OF_REACH = """view => [...view.querySelectorAll("*")]
  .filter((each) => each.checkVisibility() && getComputedStyle(each).cursor === "pointer")
  .filter((each) => !each.closest("button, summary, label, a, [tabindex], svg"))
  .map((each) => each.outerHTML)"""


def by_keyboard(lab):
    """Show each picture in turn with the arrow keys, and give its view's name and its own."""
    keyboard, tab = lab.root.page.keyboard, lab.root.get_by_role("tab", selected=True)
    tab.press("Home")
    for view in lab.views():
        expect(tab).to_have_text(view)
        for picture in lab.pictures() or [""]:
            chosen = lab.view.get_by_role("radio", checked=True).first
            if picture:
                expect(chosen).to_have_accessible_name(picture)
            # A view's first answer may wait for its code to load, and dims the preview meanwhile.
            lab.live()
            expect(lab.root.locator("[stale], .waiting")).to_have_count(0)
            yield view, picture
            if picture:
                chosen.press("ArrowRight")
        tab.focus()
        keyboard.press("ArrowRight")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 360)])
def test_every_picture_passes_axe_and_fits_the_screen(lab, page, violations, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 768})
    faults = {}
    for place in by_keyboard(lab):
        boxes = [lab.view, lab.root.locator(".lab")]
        overflow = [box.evaluate("box => box.scrollWidth - box.clientWidth") for box in boxes]
        faults[place] = [
            *violations(lab),
            *filter(None, overflow),
            *lab.view.evaluate(OUT_OF_REACH),
        ]
    assert len(faults) > 40
    assert {place: found for place, found in faults.items() if found} == {}


def tab_to_a_working(lab):
    """Whether Tab and Enter lead from the tabs to a number, and that to its formula in MathML."""
    keyboard, focused = lab.root.page.keyboard, lab.view.locator(":focus")
    if (close := lab.working.get_by_role("button", name="Close the working")).count():
        close.press("Enter")
        expect(close).to_have_count(0)
    lab.root.get_by_role("button", name="Export").focus()
    while True:
        # The box of Next word keeps Tab for itself until Escape.
        if lab.view.locator("textarea:focus").count():
            keyboard.press("Escape")
        keyboard.press("Tab")
        if not focused.count():
            return False
        if focused.evaluate("(each, number) => each.matches(number)", NUMBER):
            for key in ["Enter", "ArrowDown", "Enter", "ArrowRight"]:
                keyboard.press(key)
                lab.live()
                expect(lab.root.locator("[stale]")).to_have_count(0)
                if lab.working.locator(".verdict math").count():
                    return True


def test_the_keyboard_opens_a_working_in_every_picture_that_has_numbers(lab):
    assert {place for place in by_keyboard(lab) if not tab_to_a_working(lab)} == WITHOUT_NUMBERS
