"""The Python view, its sandbox, and "Show the Python"."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from tools.browser import OpenHandler
from tools.driver import Lab
from tools.environment import DIST

# Each way that a worker has to send a request, and to the browser's storage.
REACHING = """
import js
from pyodide.ffi import to_js

async def attempt(name, use):
    try:
        await use()
        print(name, "reached")
    except Exception:
        print(name, "refused")

async def by_request():
    request = js.XMLHttpRequest.new()
    request.open("GET", ADDRESS, False)
    request.send()

async def by_import():
    source = f"import({ADDRESS!r}).then(() => postMessage(1), () => postMessage(0))"
    worker = js.Worker.new("data:text/javascript," + js.encodeURIComponent(source))
    heard = js.Promise.withResolvers()
    worker.onmessage = worker.onerror = heard.resolve
    assert (await heard.promise).data

async def by_database():
    js.indexedDB.open("wordglass")

fetch = js.WorkerGlobalScope.prototype.fetch.bind(js.self)
await attempt("fetch", lambda: fetch(ADDRESS, to_js({"mode": "no-cors"})))
await attempt("request", by_request)
await attempt("import", by_import)
await attempt("database", by_database)
await attempt("cache", lambda: js.caches.keys())
await attempt("files", lambda: js.navigator.storage.getDirectory())
print("origin", js.origin)
"""


UNFILLED = [("Extract", "Score")]
"""The pictures that have nothing to show until the user gives an answer key."""


class Console:
    def __init__(self, lab):
        self.lab = lab
        self.code = lab.view.get_by_role("textbox", name="Python code")
        self.prompt = lab.view.get_by_role("textbox", name="Python prompt")
        self.output = lab.view.get_by_role("log")

    def run(self, code):
        self.code.fill(code)
        self.lab.press("Run")

    def enter(self, line):
        expect(self.output).to_have_attribute("aria-busy", "false")
        self.prompt.fill(line)
        self.prompt.press("Enter")


def opened(lab):
    """The console, once its example has run."""
    lab.show("Python")
    console = Console(lab)
    expect(console.output.get_by_role("row").nth(3)).to_have_text(re.compile(r"apartment.*0\.137"))
    expect(console.output).to_have_attribute("aria-busy", "false")
    return console


@pytest.fixture
def context_options(context_options):
    """A service worker would answer the requests that these tests watch."""
    return {**context_options, "service_workers": "block"}


@pytest.fixture
def recording(host):
    """The site on a server that lets any page read it, and the paths that it was asked for."""
    asked = []

    class Recording(OpenHandler):
        def log_request(self, *_):
            asked.append(self.path)

    return host(DIST, Recording), asked


def check_sealed(console, site, asked, problems):
    console.run(f"ADDRESS = '{site}wordglass.js?from-the-code'{REACHING}")
    expect(console.output).to_contain_text("origin null")
    assert console.output.inner_text().split()[1:-2:2] == ["refused"] * 6
    assert any("wordglass.js" in path for path in asked)
    assert not any("from-the-code" in path for path in asked)
    problems[:] = [each for each in problems if "Content Security Policy" not in each]


def test_code_runs_on_the_corpus_with_all_of_numpy_and_parts_on_demand(lab, page, violations):
    console = opened(lab)
    assert violations(lab) == []
    lab.editor.fill("<img src=x> dogs bark\ncats")
    page.route("**/linear-en.*", lambda route: route.fulfill(body="<h1>Sign in</h1>"), times=1)
    console.run("wordglass.tag(corpus)")
    expect(console.output).to_contain_text("damaged")

    console.run(
        "from numpy import *\nimport statistics\n"
        "print(np.random.default_rng(1).permutation(3).sum(), np.fft.fft([1, 1]).real)\n"
        "class Live:\n  _repr_html_ = __repr__ = lambda self: '<img src=y>'\n"
        "print(Live(), corpus.text)\n"
        "wordglass.tag(corpus)"
    )
    expect(console.output.get_by_role("row").last).to_have_text(re.compile(r"cats\s*NOUN"))
    expect(console.output.locator("pre")).to_have_text(
        "3 [2. 0.] <img src=y> <img src=x> dogs bark cats"
    )
    expect(lab.root.locator("img")).to_have_count(0)

    console.enter("calls = []")
    console.enter("calls.append(1); wordglass.hmm('fr'); f'called {len(calls)} time'")
    expect(console.output).to_contain_text("'called 1 time'")
    console.prompt.press("ArrowUp")
    expect(console.prompt).to_have_value(re.compile("^calls.append"))


def test_stop_ends_a_loop_and_spares_the_lab_and_the_code(lab, page, analyses):
    console = opened(lab)
    console.run("print('under' + 'way')\nwhile True: pass")
    expect(console.output).to_have_text("underway")
    lab.show("TF-IDF")
    analyses(lab)
    lab.show("Python")
    lab.press("Stop")
    expect(console.output).to_contain_text("Stopped")
    console.enter("corpus.text[:8]")
    expect(console.output).to_contain_text("'red fish'")

    page.reload()
    expect(console.code).to_contain_text("while True: pass")
    expect(console.output).to_contain_text("Nothing runs until")


def test_code_from_a_file_or_a_link_waits_and_reaches_nothing(page, recording, tmp_path, problems):
    site, asked = recording
    settings = {"view": "python", "views": {"python": {"code": "print('it' + ' ran')"}}}
    saved = {"format": "wordglass", "version": 1, "settings": settings}
    path = tmp_path / "theirs.wordglass.json"
    path.write_text(json.dumps({**saved, "documents": [{"id": "1", "text": "theirs"}]}))
    page.goto(site)
    lab = Lab(page).live()
    console = Console(lab)

    def check_waiting():
        expect(console.code).to_have_text("print('it' + ' ran')")
        lab.live()
        expect(console.output).to_contain_text("Nothing runs until")
        assert len(page.frames) == 1

    lab.dialog("Open").get_by_label("Open a saved file").set_input_files(path)
    check_waiting()
    dialog = lab.dialog("Share")
    dialog.get_by_label("public address").fill("https://lab.example.org/")
    fragment = dialog.get_by_label("Link").input_value().partition("#")[2]
    page.goto("about:blank")
    page.goto(f"{site}#{fragment}")
    check_waiting()

    lab.press("Run")
    expect(console.output).to_have_text("it ran")
    check_sealed(console, site, asked, problems)


def test_code_in_a_lesson_waits(lab, page, tmp_path):
    figure = 'view = "python"\noptions.code = "print(corpus.text.upper())"\n---\nred fish'
    (path := tmp_path / "lesson.md").write_text(f"# Code\n\n```lab\n{figure}\n```\n")
    lab.dialog("Lessons").get_by_label("Open a lesson file").set_input_files(path)
    article = page.get_by_role("article")
    expect(article.get_by_role("log")).to_contain_text("Nothing runs until")
    lab.live()
    assert len(page.frames) == 1
    article.get_by_role("button", name="Run").click()
    expect(article.get_by_role("log")).to_have_text("RED FISH")


@pytest.mark.parametrize(
    "embed",
    [
        '<script src="{}wordglass.js"></script><wordglass-lab></wordglass-lab>',
        '<iframe sandbox="allow-scripts" src="{}" width="1300" height="700"></iframe>',
    ],
)
def test_code_in_an_embed_runs_and_reaches_nothing(
    page, host, recording, tmp_path, embed, problems
):
    site, asked = recording
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    (tmp_path / "course.html").write_text(head + embed.format(site))
    page.goto(f"{host()}course.html")
    lab = Lab(page.frame_locator("iframe") if "iframe" in embed else page)
    check_sealed(opened(lab), site, asked, problems)


def test_the_single_file_runs_code_with_no_network(page, context):
    context.set_offline(True)
    page.goto((DIST / "wordglass.html").as_uri())
    console = opened(Lab(page))
    console.enter("wordglass.tag(corpus).tags[:2], np.random.rand(2).shape")
    expect(console.output).to_contain_text("(['DET', 'NUM'], (2,))")


def test_the_script_is_copied_downloaded_and_opened(
    lab, page, context, tmp_path, monkeypatch, violations
):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    monkeypatch.chdir(tmp_path)
    lab.paste('red fishes """ </script>\nblue fish\n' + "old cats " * 400)
    lab.choose("Word form", "Stems")
    expect(lab.row("fish").first).to_have_text("0.135")
    dialog = lab.dialog("Show the Python")
    expect(dialog.get_by_role("textbox", name="The script")).to_contain_text('form="stem"')
    assert violations(lab) == []

    lab.download(dialog.get_by_role("button", name="Download the documents"), tmp_path)
    path = lab.download(dialog.get_by_role("button", name="Download as a notebook"), tmp_path)
    notebook = nbformat.read(path, as_version=nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    lab.press("Copy")
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    cells = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    for code in cells, page.evaluate("navigator.clipboard.readText()"):
        exec(code, names := {})
        assert names["table"].of("fish")[0] == pytest.approx(0.135, abs=0.0005)

    lab.press("Open in the Python view")
    console = Console(lab)
    expect(console.output.get_by_role("row", name="fish")).to_contain_text("0.135")

    console.code.fill("mine = 1")
    lab.show("Similarity")
    expect(lab.view.get_by_role("gridcell").first).to_have_text("1.000")
    lab.press("Show the Python")
    lab.press("Open in the Python view")
    expect(console.code).to_have_text(re.compile(r"^mine = 1.*similarity\(corpus"))


def test_every_picture_of_every_view_has_a_script_that_runs(lab, page, context, capsys):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    dialog = lab.root.get_by_role("dialog")
    for view in lab.root.get_by_role("tab").all_inner_texts():
        lab.show(view)
        for picture in lab.view.get_by_role("radiogroup", name="Picture").locator(
            "input"
        ).all() or [None]:
            if picture:
                picture.check()
            lab.press("Show the Python")
            # The dialog asks after the view has, and again when the view has its answer.
            lab.live().live()
            if (view, picture and picture.evaluate("it => it.labels[0].innerText")) in UNFILLED:
                expect(dialog.get_by_role("alert")).to_contain_text("nothing to write")
            else:
                lab.press("Copy")
                expect(dialog.get_by_role("status")).to_have_text("Copied.")
                exec(page.evaluate("navigator.clipboard.readText()"), {})
                assert capsys.readouterr().out.strip()
            lab.press("Close")
