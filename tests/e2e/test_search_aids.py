"""Spelling, synonyms and judging in the Search view."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def query(lab):
    lab.show("Search")
    return lab.view.get_by_role("searchbox", name="Query")


def hits(lab):
    return lab.view.get_by_role("list", name="Hits by BM25").get_by_role("listitem")


def expect_score(lab, label, value):
    expect(
        lab.view.get_by_role("button", name=f"{label} {value}", exact=True).first
    ).to_be_visible()


def test_a_query_is_corrected_and_expanded(lab, query, violations):
    query.fill("firplace")
    lab.press("Show why")
    expect(lab.view).to_contain_text("The distance is 0.7: insert “e”")
    lab.choose("Costs in the table", "Levenshtein: each edit costs 1")
    expect(lab.view).to_contain_text("The distance is 1:")
    lab.view.get_by_role("gridcell").last.press("ArrowLeft")
    expect(lab.working).to_contain_text("Edit distance from “firplace” to “fireplac”")
    assert violations(lab) == []
    lab.show("Search", "Hits")
    lab.press("fireplace")
    expect(query).to_have_value("fireplace")
    expect(query).to_be_focused()

    query.fill("flats chimney")
    lab.view.get_by_text("Synonyms", exact=True).click()
    lab.view.get_by_label("Add synonyms from WordNet").check()
    lab.view.get_by_label("Your own synonyms").fill("chimney, fireplace")
    expect(hits(lab).locator("mark")).to_have_text(["fireplace", "apartment"])
    assert violations(lab) == []
    lab.press("Remove the synonym apartment")
    expect(hits(lab)).to_have_count(1)
    lab.press("Put back apartment")
    expect(hits(lab)).to_have_count(2)


def test_a_search_is_judged_by_marks_files_or_typed_counts(lab, query, violations, tmp_path):
    query.fill("house")
    expect(hits(lab)).to_have_count(2)
    lab.press("Relevant: 2")
    lab.show("Search", "Judge")
    lab.press("Relevant: 1")
    expect_score(lab, "AP", "0.250")
    lab.press("Recall 0.500")
    lab.editor.press("ControlOrMeta+Home")
    lab.editor.press_sequentially("a tent\n")
    expect(lab.view.get_by_label("Relevant: 3", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(lab.view.get_by_label("Not relevant and not retrieved")).to_have_value("1")
    assert violations(lab) == []

    for cell, count in {"Relevant and": "8", "Not relevant but": "2", "Relevant but": "8"}.items():
        lab.view.locator(f"input[aria-label^='{cell}']").fill(count)
    lab.press("F 0.615")
    lab.view.get_by_label("Relevant but missed").fill("2")
    expect(lab.working.locator(".verdict")).to_contain_text("0.8")
    lab.press("Count them again")
    expect_score(lab, "F", "0.500")

    files = {"judgments": "q1 0 2 1\r\nq2 0 1 1\r\n", "queries": "q1\tdryer\nq2\ttent\n"}
    for kind, text in files.items():
        (tmp_path / kind).write_text(text, "utf-16")
        lab.view.get_by_label(f"Load {kind}").set_input_files(tmp_path / kind)
    expect(query).to_have_value("dryer")
    expect_score(lab, "MAP", "0.750")

    saved = lab.download(lab.root.get_by_role("button", name="Save", exact=True), tmp_path)
    lab.press("Remove all")
    lab.root.get_by_label("Files", exact=True).set_input_files(saved)
    expect_score(lab, "MAP", "0.750")


def test_a_mark_that_is_under_way_stays_out_of_other_work(lab, query):
    query.fill("house")
    expect(hits(lab)).to_have_count(2)
    lab.root.evaluate(
        """({ shadowRoot }) => {
          shadowRoot.querySelector("[aria-label='Relevant: 2']").click();
          const { lab } = shadowRoot.querySelector("wg-search");
          lab.open(lab.state);
        }"""
    )
    lab.live()
    lab.press("Relevant: 3")
    expect(lab.view.get_by_label("Relevant: 3", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(lab.view.locator("button.mark[aria-pressed=true]")).to_have_count(1)
