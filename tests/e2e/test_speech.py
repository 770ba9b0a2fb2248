"""A real speech, pasted into the built site. Expected values are counted here, from scratch."""

import math
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tools.speeches import paragraphs

PARAGRAPHS = paragraphs(3500, since=1990)
COUNTS = [Counter(re.findall(r"\w+(?:['-]\w+)*", text.lower())) for text in PARAGRAPHS]


@pytest.fixture
def lab(lab):
    lab.paste("\n\n".join(PARAGRAPHS))
    expect(lab.root.get_by_text(f"{len(PARAGRAPHS)} documents,")).to_be_visible()
    return lab


def test_tfidf(lab):
    count, length = COUNTS[1]["government"], COUNTS[1].total()
    containing = sum("government" in counts for counts in COUNTS)
    weight = count / length * math.log(len(COUNTS) / containing)
    assert weight > 0

    lab.view.get_by_label("Find").fill("government")
    cell = lab.row("government").nth(1)
    expect(cell).to_have_text(f"{weight:.3f}")
    cell.click()
    expect(lab.working).to_contain_text(f"length={length}")
    expect(lab.working).to_contain_text(f"df={containing}")
    expect(lab.working).to_contain_text(f"{weight:.4g}")
    expect(lab.root.locator(".counted-mark")).to_have_count(count)


def test_similarity(lab):
    def cosine(a, b):
        return (
            sum(a[word] * b[word] for word in a) / math.hypot(*a.values()) / math.hypot(*b.values())
        )

    lab.show("Similarity")
    lab.view.get_by_role("application").press("ArrowRight")
    expect(lab.view).to_contain_text(f"1 and 2: {cosine(COUNTS[0], COUNTS[1]):.3f}")
    the = [
        str(n) for n in (COUNTS[0]["the"], COUNTS[1]["the"], COUNTS[0]["the"] * COUNTS[1]["the"])
    ]
    expect(
        lab.working.get_by_role("row", name=re.compile(f"^the {' '.join(the)} "))
    ).to_be_visible()

    lab.show("Similarity", "Nearest")
    value, nearest = max((cosine(COUNTS[0], other), n) for n, other in enumerate(COUNTS[1:], 2))
    first = lab.view.get_by_role("listitem").first
    expect(first).to_have_text(re.compile(rf"^\s*{nearest}\D.*{value:.3f}\s*$", re.DOTALL))


def test_next_word(lab):
    following = Counter(re.findall(r"state of (\w+)", " ".join(PARAGRAPHS).lower()))
    [(word, count)] = following.most_common(1)
    lab.show("Next word")
    box = lab.view.get_by_role("textbox")
    box.fill("We know the state of ")
    expect(lab.view.get_by_role("listitem").first).to_have_text(re.compile(rf"^\s*{word}\s"))
    lab.view.get_by_role("button", name=f"Probability of {word}:").click()
    lab.working.get_by_role("button", name="Discounted share").first.click()
    expect(lab.working).to_contain_text(f"max⁡({count}−0.75,0){following.total()}")
    box.press("End")
    box.press("Tab")
    box.press("Tab")
    expect(box).to_have_value("We know the state of the Union ")


def test_tags(lab):
    lab.show("Tags")
    sentence = lab.view.locator(".sentence").filter(has_text="initiative").first
    expect(sentence.get_by_role("button")).to_contain_text(
        ["I PRON", "not PART", "to PART", "speak VERB", "new ADJ", "initiative NOUN", "we PRON"]
    )
    sentence.get_by_role("button", name="speak VERB").click()
    expect(lab.working).to_contain_text("Why “speak” is VERB")
