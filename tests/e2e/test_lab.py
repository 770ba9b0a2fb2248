import math
import re

import pytest
from playwright.sync_api import expect

from tools.driver import Lab

VIEWS = ["TF-IDF", "Similarity", "Next word", "Tags"]


def test_every_view_shows_its_example_before_python_has_loaded_and_the_same_after(page, site):
    def shown():
        for view in VIEWS:
            lab.show(view)
            expect(lab.working.get_by_role("heading", level=3)).to_be_visible()
            expect(lab.root.locator("[stale]")).to_have_count(0)
            # A table finds out how many rows fit in the frame after its first.
            page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
            yield lab.view.inner_text(), lab.working.inner_text()

    held = []
    page.route("**/wasm.*", lambda route: held.append(route))
    page.goto(site)
    lab = Lab(page)
    expect(lab.row("two")).to_have_text(["0.051", "0.051", "·"])
    expect(lab.root.get_by_role("status")).to_contain_text("Loading Python")
    before = list(shown())

    held[0].continue_()
    lab.editor.press("ControlOrMeta+End")
    lab.editor.press("Space")
    lab.live()
    assert list(shown()) == before


def test_text_typed_while_python_loads_is_kept_and_analysed(page, site):
    held = []
    page.route("**/wasm.*", lambda route: held.append(route))
    page.goto(site)
    lab = Lab(page)
    lab.editor.fill("red fish\nblue fish")
    held[0].continue_()
    expect(lab.row("red")).to_have_text(["0.347", "·"])


def test_the_table_and_the_working_follow_the_typing(lab):
    lab.editor.press("ControlOrMeta+Home")
    lab.editor.press_sequentially("two ")
    expect(lab.row("two").first).to_have_text("0.090")
    expect(lab.working).to_contain_text("0.0901")
    expect(lab.root.locator(".counted-mark")).to_have_text(["two", "two"])


def test_two_presets_stand_side_by_side_with_their_parting_marked(lab):
    lab.choose("Compare with", "Raw counts")
    expect(lab.row("two").first).to_have_text(re.compile(r"0\.051\s*0\.405"))
    expect(lab.working.locator(".parts > .step-name")).to_contain_text(["Term frequency"] * 2)
    lab.choose("Compare with", "scikit-learn")
    expect(lab.row("two").first).to_have_text(re.compile(r"0\.051\s*0\.345"))


def test_top_terms_show_their_ties(lab):
    lab.show("TF-IDF", "Top terms")
    expect(lab.view.get_by_role("definition").first).to_have_text("and apartment dryer tied")


def test_a_long_table_draws_only_what_is_in_sight_and_keys_reach_its_end(lab):
    lab.paste("\n".join(f"word{number:04}" for number in range(3000)))
    expect(lab.row("word0000").first).to_have_text("8.006")
    assert lab.view.get_by_role("gridcell").count() < 200
    lab.view.get_by_role("grid").press("Control+End")
    expect(lab.working).to_contain_text("“word2999” in document 3000")
    expect(lab.row("word2999").last).to_have_text("8.006")


def test_a_distance_is_called_one_and_a_join_opens_its_working(lab):
    lab.show("Similarity", "Clusters")
    lab.choose("Measure", "Total variation distance")
    expect(lab.view).to_contain_text("A distance: higher is further apart")
    expect(lab.view.get_by_role("gridcell").nth(2)).to_have_text("0.625")
    lab.view.get_by_role("application", name="Dendrogram").press("End")
    expect(lab.working.locator(".verdict")).to_have_text("0.5")
    lowest = lab.view.locator("wg-dendrogram text").first
    lowest.click()
    expect(lab.working.locator(".verdict")).to_contain_text(lowest.text_content()[:4])


def test_two_points_of_the_map_open_their_working(lab):
    lab.show("Similarity", "Map")
    for point in (1, 2):
        lab.view.locator("circle").nth(point).click()
    expect(lab.working.locator(".verdict")).to_have_text("0.7379")


@pytest.mark.parametrize(("form", "term"), [("Stems", "tabl"), ("Lemmas", "table")])
def test_word_forms_load_on_first_use(lab, form, term):
    lab.paste("table tables\ntabled tabling")
    lab.choose("Show", "count")
    lab.choose("Word form", form)
    expect(lab.row(term)).to_have_text(["2", "2"])


def test_stop_words_can_be_edited_and_an_empty_table_says_why(lab):
    lab.paste("the of\nand the")
    lab.root.get_by_label("Drop stop words").check()
    expect(lab.view.get_by_role("alert")).to_contain_text("Every word was removed as a stop word")
    lab.root.get_by_text("Edit the").click()
    lab.root.get_by_role("textbox", name="Stop words").fill("the, and")
    expect(lab.view.get_by_role("rowheader")).to_have_text(["of"])


def test_marks_land_on_the_text_as_typed(lab):
    lab.paste("😀😀 e\u0301te\u0301 ﬁnal\nété")
    lab.row("final").first.click()
    expect(lab.root.locator(".counted-mark")).to_have_text(["ﬁnal"])
    lab.row("été").first.click()
    expect(lab.root.locator(".word-mark")).to_have_text(["e\u0301te\u0301", "été"])


def test_markup_stays_text_in_every_view(lab):
    lab.paste("<b>x</b> </script> \\frac <img src=y>\n=1+1 \\frac")
    lab.row("frac").first.click()
    expect(lab.working).to_contain_text("“frac” in document 1")
    expect(lab.view).to_contain_text("<b>x</b> </script>")
    for view in lab.views():
        lab.show(view)
        expect(lab.root.locator("[stale]")).to_have_count(0)
        expect(lab.view.locator(".blank[role=alert]")).to_have_count(0)
        expect(lab.root.locator("img, script")).to_have_count(0)


def test_arabic_runs_right_to_left_and_tags_say_they_are_for_english(lab):
    lab.paste("اللغة العربية جميلة\nhello")
    expect(lab.editor.locator(".cm-line").first).to_have_css("direction", "rtl")
    expect(lab.editor.locator(".cm-line").last).to_have_css("direction", "ltr")
    lab.show("Tags")
    expect(lab.view.locator(".note")).to_contain_text("English")


def test_slow_work_shows_progress_and_can_be_cancelled_and_resumed(lab):
    lab.paste(" ".join(f"relational{number}izations" for number in range(60_000)) + "\ncats")
    lab.choose("Word form", "Stems")
    expect(lab.root.get_by_role("status")).to_contain_text("Finding stems")
    lab.root.get_by_role("button", name="Cancel").click()
    expect(lab.view.get_by_role("alert")).to_contain_text("Stopped")
    lab.view.get_by_role("button", name="Try again").click()
    expect(lab.view.get_by_role("grid")).to_be_visible(timeout=60_000)


def test_every_picture_of_similarity_has_its_table(lab):
    lab.show("Similarity")
    lab.view.get_by_label("Table").check()
    expect(lab.row("1")).to_have_text(["1.000", "0.671", "0.471"])
    lab.show("Similarity", "Clusters")
    lab.row("2 with 3").click()
    expect(lab.working.locator(".verdict")).to_contain_text("0.2621")
    lab.show("Similarity", "Map")
    expect(lab.view.get_by_role("columnheader")).to_have_text(["Document", "Across", "Down"])


def test_weights_too_small_for_three_decimals_get_five(lab):
    lab.paste("\n".join(" ".join(f"{letter}{n:03}" for n in range(200)) for letter in "ab"))
    expect(lab.row("a000").first).to_have_text(f"{math.log(2) / 200:.5f}")


def test_a_large_dot_product_keeps_every_digit(lab):
    lab.paste("a " * 5001 + "\n\n" + "a " * 5003)
    lab.show("Similarity")
    lab.choose("Measure", "Dot product")
    expect(lab.view.get_by_role("gridcell").nth(1)).to_have_text(f"{5001 * 5003:,}")
    lab.view.get_by_label("Table").check()
    expect(lab.row("2").first).to_have_text(f"{5001 * 5003:,}")
