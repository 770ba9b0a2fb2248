"""The course, and lessons that a teacher writes."""

import pytest
from playwright.sync_api import expect

from tools.driver import Lab
from tools.site import lessons

OWN = """# Fish &amp; *chips*

Red weighs {{red}}, among {{types}} types. It costs $5 or $10, and $x^2$ is a formula.

> [!PREDICT]
> What does *fish* weigh?

It weighs {{fish}}.

```lab
caption = "Two fish."
view = "tfidf"

[numbers]
red.cell = { term = "red", document = 0 }
fish.cell = { term = "fish", document = 0 }
types = { operation = "outline", take = "terms" }
---
red fish
blue fish
```
"""

HOSTILE = r"""# <script>window.ran = 1</script>

<script>window.ran = 1</script>

<img src="x" onerror="window.ran = 1"> <b onclick="window.ran = 1">bold</b> &lt;i&gt;

[one](javascript:window.ran=1) [two](data:text/html,x) [three](https://example.org/)
![seen](/seen.png) $\href{javascript:window.ran=1}{x}$ $\includegraphics{/seen.png}$

```lab
caption = "<img src=x onerror='window.ran = 1'>"
---
<script>window.ran = 1</script>
```
"""


DROP = """(box, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "a.txt"));
  box.dispatchEvent(new DragEvent("drop", { bubbles: true, composed: true, dataTransfer }));
}"""

# A clock that is a tenth of a second later each time that it is read, on any machine.
HURRY = """() => {
  let now = performance.now();
  performance.now = () => (now += 100);
}"""


@pytest.fixture
def opened(lab, page, tmp_path):
    def open_lesson(text, encoding="utf-8"):
        (path := tmp_path / "lesson.md").write_bytes(text.encode(encoding))
        lab.dialog("Lessons").get_by_label("Open a lesson file").set_input_files(path)
        return page.get_by_role("article")

    return open_lesson


@pytest.mark.parametrize("name", [lesson["name"] for lesson in lessons.menu()])
def test_a_lesson_works_out_every_number_and_draws_every_figure(page, site, violations, name):
    page.goto(f"{site}#lesson={name}")
    article = page.get_by_role("article")
    expect(article.get_by_role("heading", name="Where it fails")).to_have_count(0)
    article.get_by_role("button", name="Show the whole lesson").press("Enter")
    expect(article.get_by_role("heading", name="Where it fails")).to_be_visible()
    expect(article.locator(".pending")).to_have_count(0)
    assert article.locator(".quantity").count() >= 3
    for figure in article.locator("figure:has(wordglass-lab)").all():
        figure.scroll_into_view_if_needed()
        expect(figure.get_by_role("tabpanel")).not_to_contain_text("on its way")
    expect(article.locator(".failure[role=alert], .blank")).to_have_count(0)
    assert violations(Lab(page)) == []


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_teachers_lesson_holds_back_its_answer_and_takes_numbers_from_its_figure(
    opened, page, encoding, end
):
    article = opened(OWN.replace("\n", end), encoding)
    expect(article.get_by_role("heading")).to_have_text("Fish & chips")
    # 1/2 × ln 2
    expect(article).to_contain_text("Red weighs 0.347, among 3 types. It costs $5 or $10, and")
    expect(article.locator("math")).to_have_count(1)
    expect(article).not_to_contain_text("It weighs")

    article.get_by_label("Your prediction").fill("nothing")
    page.keyboard.press("Enter")
    expect(article.get_by_text("You said: nothing")).to_be_focused()
    expect(article).to_contain_text("It weighs 0.")

    figure = Lab(page, 1)
    figure.editor.fill("one cat\ntwo cats")
    article.get_by_role("button", name="0.347").press("Enter")
    expect(figure.working).to_contain_text("“red” in document 1")
    figure.press("Undo")
    expect(figure.editor).to_contain_text("one cat")

    page.reload()
    expect(article).to_contain_text("Red weighs 0.347")


def test_a_lesson_leaves_the_readers_work_alone(lab, opened, page):
    lab.editor.fill("my own words\nand more")
    opened(OWN).get_by_role("button", name="Reveal").click()
    figure = Lab(page, 1)
    figure.editor.fill("one cat\ntwo cats")
    page.get_by_role("article").evaluate(DROP, "on the prose")
    expect(lab.root.get_by_role("alert").first).to_contain_text("Drop files on a figure")
    figure.editor.evaluate(DROP, "on the figure")
    expect(figure.editor).to_have_text("on the figure")
    lab.press("Back to the lab")
    expect(lab.editor).to_contain_text("my own words")


def test_nothing_in_a_lesson_runs_or_is_fetched(opened, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    article = opened(HOSTILE)
    expect(article.locator("figcaption")).to_contain_text("<img src=x")
    expect(article).to_contain_text('<b onclick="window.ran = 1">bold</b> <i>')
    expect(article.locator("script, img, [onclick]")).to_have_count(0)
    addresses = article.locator("[href]").evaluate_all("all => all.map((a) => a.href)")
    assert addresses == ["https://example.org/"]
    assert page.evaluate("window.ran") is None
    assert not [url for url in requested if "seen" in url]


def test_a_fault_in_a_lesson_is_named_in_its_place(opened):
    blocks = ["view = “tfidf”", 'view = "nothing"', 'options.quantity = "size"', 'link = "x"']
    prose = "# Faults\n\n{{lost}} $\\hat_1$ $\\frac{1$\n\n"
    article = opened(prose + "".join(f"```lab\n{b}\n```\n" for b in blocks))
    expect(article.locator(".math")).to_contain_text(["\\hat_1", "\\frac{1"])
    expect(article.get_by_role("alert")).to_contain_text(
        [
            "{{lost}}: No figure names this number.",
            "Use straight quotes.",
            "Figure 2: “view” is not understood.",
            "Figure 3: “options.quantity” is not understood.",
            "Figure 4: The link is not one that Share made.",
        ]
    )


def test_a_lesson_that_is_not_read_in_two_seconds_is_refused(lab, opened, page):
    page.evaluate(HURRY)
    article = opened("# Long\n\n" + "A paragraph.\n\n" * 30)
    expect(lab.root.get_by_role("alert")).to_contain_text("takes too long to read")
    expect(article).to_have_count(0)
    expect(opened("# Short\n\nA paragraph.")).to_contain_text("A paragraph.")
