import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def query(lab):
    lab.show("Search")
    return lab.view.get_by_role("searchbox", name="Query")


def hits(lab, model="BM25"):
    return lab.view.get_by_role("list", name=f"Hits by {model}", exact=True).get_by_role("listitem")


def expect_documents(listed, *numbers):
    expect(listed).to_contain_text([f"Document {number}" for number in numbers])
    expect(listed).to_have_count(len(numbers))


def test_a_ranking_follows_the_query_and_explains_itself(lab, query, violations):
    expect_documents(hits(lab), 2, 3, 1)
    query.fill("")
    query.press_sequentially("Dryers, hookups")
    expect_documents(hits(lab), 1, 2)
    expect(hits(lab).first.locator("mark")).to_have_text("dryer")
    hits(lab).first.get_by_role("button", name="dryer 0.385").press("Enter")
    expect(lab.working).to_contain_text("What “dryer” adds to document 1")
    expect(lab.working.locator(".verdict")).to_contain_text("0.3848")
    lab.view.get_by_text("Step by step").click()
    expect(lab.view.get_by_role("definition").last).to_have_text("dryer hookup")

    lab.choose("Compare with", "Count cosine")
    hits(lab, "Count cosine").get_by_role("button", name="Score 0.224").click()
    expect(lab.working).to_contain_text("Dot product")
    assert violations(lab) == []
    lab.choose("Compare with", "Nothing")

    lab.show("Search", "Why not?")
    expect(lab.view).to_contain_text("Document 3 has none of the query’s terms.")
    lab.view.get_by_label("Why not this document?").fill("2")
    expect(lab.view).to_contain_text("It ties with the first hit")
    expect(lab.row("hookup", "cell")).to_have_text(["1", "0.385", "0", "0.000"])
    assert violations(lab) == []

    lab.show("Search", "Hits")
    lab.press("More like this: 1")
    expect_documents(hits(lab), 2, 3)
    lab.press("Back to the query")
    expect(query).to_have_value("Dryers, hookups")

    query.fill("fireplace")
    expect_documents(hits(lab), 3)
    lab.press("Relevant: 3")
    again = lab.view.get_by_label("Rank again by what you have marked")
    again.check()
    expect_documents(hits(lab), 3, 2, 1)
    again.uncheck()
    expect_documents(hits(lab), 3)
    lab.view.get_by_text("Feedback, k₁ and b").click()
    lab.choose("Relevance feedback", "From the top hits")
    expect_documents(hits(lab), 3, 2, 1)
    lab.press("Remove bedroom")
    expect_documents(hits(lab), 3, 2)


def test_a_boolean_query_shows_its_tree_or_its_fault_and_the_index_opens(lab, query, violations):
    query.fill("washer AND NOT (dry* OR <b>")
    expect(lab.view.locator(".fault")).to_contain_text("This bracket is never closed.")
    expect(lab.view.locator(".fault mark")).to_have_text("(")
    query.fill('washer AND NOT (dry* OR "three bedroom")')
    expect_documents(hits(lab), 2)
    rows = lab.view.get_by_role("table", name="The query’s tree").get_by_role("row")
    expect(rows.nth(4)).to_have_text(re.compile(r"OR\s+2\s+1, 3"))
    rows.nth(4).get_by_role("button").click()
    expect(lab.working).to_contain_text("They are: 1, 3")
    assert violations(lab) == []

    lab.show("Search", "Index")
    expect(lab.row("a")).to_contain_text(["3", "1: 1", "2: 1, 6"])
    lab.view.get_by_label("Find").fill("Houses")
    expect(lab.row("a")).to_have_count(0)
    lab.view.get_by_role("grid").press("Enter")
    expect(lab.view.get_by_role("list", name="Postings").locator("mark")).to_have_text(
        ["house"] * 2
    )
    assert violations(lab) == []

    lab.show("Search", "Hits")
    lab.paste("😀 L’État paie l’œuvre <b>x</b>.\nRien.")
    lab.choose("Language", "French")
    query.fill("etat oeuvres")
    expect(hits(lab).locator("mark")).to_have_text(["État", "œuvre"])
    expect(hits(lab)).to_contain_text("<b>x</b>")


def test_a_number_can_have_a_decimal_comma(lab):
    lab.show("Search")
    lab.view.get_by_text("Feedback, k₁ and b").click()
    box = lab.view.get_by_label("BM25’s k₁")
    box.clear()
    box.press_sequentially("1,5")
    box.press("Enter")
    lab.show("TF-IDF")
    lab.show("Search")
    expect(box).to_have_value("1.5")
