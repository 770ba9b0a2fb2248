import html
import re
import shutil
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tools.browser import OpenHandler
from tools.driver import PUBLIC, Lab
from tools.environment import DIST, NODE_MODULES

HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
RESIZER = """<script>
  addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  });
</script>"""


@pytest.fixture
def public(host):
    """The site, on a host that sends CORS headers."""
    return host(DIST, OpenHandler)


@pytest.fixture
def visit(page, host, tmp_path):
    """Opens some HTML on a course site, and gives the lab in its frame."""

    def visit(body, head=HEAD):
        (tmp_path / "course.html").write_text(head + body, "utf-8")
        page.goto(f"{host()}course.html")
        return Lab(page.frame_locator("iframe"))

    return visit


@pytest.fixture
def teacher(lab):
    """A lab with the Embed dialog open."""
    lab.editor.fill('war is "peace" </script>\nfreedom is slavery')
    lab.press("Embed")
    return lab


def test_no_address_is_handed_out_that_students_cannot_reach(teacher):
    dialog = teacher.root.get_by_role("dialog")
    expect(dialog).to_contain_text("Give its public address")
    code, address = dialog.get_by_label("Embed code"), dialog.get_by_label("public address")
    for typed in [
        *(
            "localhost:8471",
            "http://127.1/",
            "http://[::1]/",
            "http://192.168.1.4/",
            "http://laptop",
        ),
        *("file:///home/lab/index.html", "javascript:alert(1)//a.org", "http://lab.localhost"),
    ]:
        address.fill(typed)
        expect(dialog).to_contain_text("not a web address that other people can reach")
        expect(code).to_have_count(0)
    address.fill('lab.example.org/wordglass?x="#y')
    expect(code).to_have_value(re.compile(f'src="{PUBLIC}#embed=[\\w-]+"></iframe>$'))


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_a_frame_shows_its_result_at_once_and_then_works(
    teacher, page, public, visit, analyses, sandbox
):
    code = teacher.embed_code("iframe", public).replace("<iframe", f"<iframe {sandbox}")
    held = []
    page.route("**/wasm.*", lambda route: held.append(route))
    lab = visit(code)
    expect(lab.row("peace").first).to_have_text("0.173")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    analyses(lab)
    expect(lab.dialog("Save").get_by_label("The file’s text")).to_have_value(re.compile("red fish"))
    lab.press("Close")
    lab.press("Reset")
    expect(lab.editor).to_contain_text("freedom")


def test_locks_hold_and_the_visitors_work_is_left_alone(teacher, page, site, visit):
    dialog = teacher.root.get_by_role("dialog")
    dialog.get_by_role("button", name="Only TF-IDF").click()
    dialog.get_by_role("checkbox", name="Similarity").check()
    for name in ["How the text is read", "Formulas and options"]:
        dialog.get_by_role("checkbox", name=name).uncheck()
    [address] = re.findall('src="(.*?)"', teacher.embed_code("iframe", site))
    # Opened by itself, on the lab's own origin, an embed could reach the visitor's storage.
    page.goto(html.unescape(address))
    lab = Lab(page)
    expect(lab.root.get_by_role("tab")).to_have_text(["TF-IDF", "Similarity"])
    for menu in ["Language", "Formula"]:
        expect(lab.root.get_by_role("combobox", name=menu, exact=True)).to_be_disabled()
    lab.editor.fill("a student\nwas here")
    lab.row("student").first.click()
    expect(lab.working).to_contain_text("0.3466")

    page.goto(site)
    expect(lab.editor).to_contain_text("freedom is slavery")
    expect(lab.dialog("Open").get_by_role("listitem")).to_have_count(1)


@pytest.mark.parametrize("width", [1300, 900, 360])
def test_a_frame_asks_for_the_height_that_shows_all_of_it(page, public, visit, width):
    lab = visit(f'{RESIZER}<iframe src="{public}" width={width} height=150 frameborder=0></iframe>')
    expect(page.locator("iframe")).to_have_attribute("height", re.compile(r"^([6-9]\d\d|1\d{3})$"))
    lab.live()
    lab.show("Similarity")
    expect(lab.working).to_contain_text("Dot product")
    assert lab.root.locator("wg-documents").bounding_box()["height"] >= (
        250 if width > 720 else 180
    )
    assert lab.root.locator(".lab").evaluate("lab => lab.scrollHeight - lab.clientHeight") <= 1


def test_only_a_well_formed_message_from_the_host_is_used(page, public, visit):
    lab = visit(f'<iframe src="{public}"></iframe>').live()
    theme = {"subject": "wordglass.theme", "theme": "dark"}
    page.frames[1].evaluate("message => postMessage(message, '*')", theme)
    for message in [None, "slide:start", {**theme, "theme": '"><script>'}]:
        page.evaluate("message => frames[0].postMessage(message, '*')", message)
    lab.live()
    assert lab.root.get_attribute("theme") is None
    page.evaluate("message => frames[0].postMessage(message, '*')", theme)
    expect(lab.root).to_have_attribute("theme", "dark")


def test_the_single_file_works_in_a_sandbox(site, visit, analyses):
    frame = f'<iframe sandbox="allow-scripts" src="{site}wordglass.html" width=1200 height=700>'
    analyses(visit(f"{frame}</iframe>"))


def test_ten_elements_share_one_worker_and_keep_their_own_state_and_style(page, public, visit):
    style = "* { color: red !important; letter-spacing: 9px; font-size: 40px } td { display: none }"
    labs = "".join(
        f"<wordglass-lab>\n    own{n} word\n    other word\n</wordglass-lab>" for n in range(10)
    )
    script = f'<script src="{public}wordglass.js"></script>'
    # In a page of another encoding, the script must still be read as UTF-8.
    head = HEAD.replace("utf-8", "windows-1252")
    visit(
        f"{script * 2}<style>{style}</style><button>x</button><p style='height: 200vh'></p>{labs}",
        head,
    )
    expect(Lab(page, 9).editor).to_have_text("own9 wordother word")
    assert page.workers == []

    for number in range(10):
        lab = Lab(page, number)
        lab.root.scroll_into_view_if_needed()
        expect(lab.row(f"own{number}")).to_have_text(["0.347", "·"])
    assert len(page.workers) == 1
    cell = lab.row("own9").first
    expect(cell).to_have_css("letter-spacing", "normal")
    expect(cell).to_have_css("font-size", "15px")
    expect(cell).not_to_have_css("color", "rgb(255, 0, 0)")
    expect(page.locator("body > button")).to_have_css("min-height", "0px")
    assert page.evaluate("indexedDB.databases()") == []


def test_attributes_and_events(page, public, visit):
    visit(
        "<script>heard = []; for (const type of ['wordglass-ready', 'wordglass-result'])"
        "  addEventListener(type, () => heard.push(type))</script>"
        f'<script src="{public}wordglass.js" defer></script>'
        '<wordglass-lab view="similarity" lang="fr-CA" locked>l\'eau\nl\'air</wordglass-lab>'
    )
    lab = Lab(page)
    expect(lab.view.get_by_role("gridcell").nth(1)).to_have_text("0.500")
    lab.editor.press("x")
    assert lab.root.evaluate("lab => lab.call('outline', {})")["tokens"] == 4
    expect(lab.editor).to_have_text("l'eaul'air")
    page.wait_for_function(
        "heard.includes('wordglass-ready') && heard.includes('wordglass-result')"
    )
    lab.root.evaluate("lab => lab.setAttribute('view', 'tf-idf')")
    expect(lab.root.get_by_role("alert")).to_contain_text('view="tf-idf" is not one of: words,')


def test_a_scorm_package_runs_in_a_player(teacher, page, tmp_path, visit, analyses):
    dialog = teacher.root.get_by_role("dialog")
    dialog.get_by_role("radio", name="SCORM").click()
    package = teacher.download(dialog.get_by_role("button", name="Download"), tmp_path)
    with zipfile.ZipFile(package) as archive:
        archive.extractall(tmp_path)
    manifest = ElementTree.parse(tmp_path / "imsmanifest.xml")
    assert manifest.findtext(".//{*}item/{*}title") == 'war is "peace" </script> freedom is'

    start = manifest.find(".//{*}resource").get("href")
    shutil.copy(NODE_MODULES / "scorm-again" / "dist" / "scorm12.js", tmp_path)
    lab = visit(
        '<script src="scorm12.js"></script><script>API = new Scorm12API({ logLevel: 5 })</script>'
        f'<iframe src="{start}" width=1200 height=700></iframe>'
    )
    analyses(lab)
    assert page.evaluate("API.cmi.core.lesson_status") == "completed"
    page.evaluate("document.querySelector('iframe').remove()")
    assert page.evaluate("API.isTerminated()")


def test_the_element_in_mkdocs(teacher, page, public, host, tmp_path, analyses):
    script, element = teacher.embed_code("Element", public).split("\n")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text(f"# Week 1\n\n{script}\n\n<div>{element}</div>\n")
    (tmp_path / "mkdocs.yml").write_text(
        "site_name: Course\ntheme: {name: mkdocs, highlightjs: no}"
    )
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=tmp_path, check=True)
    page.goto(host(tmp_path / "site"))
    lab = Lab(page)
    expect(lab.row("peace").first).to_have_text("0.173")
    analyses(lab)
    # The theme's shortcuts must not take keys that are typed into the lab.
    lab.editor.press_sequentially(" snaps?")
    expect(lab.editor).to_contain_text("old cat snaps?")


@pytest.mark.parametrize("kind", ["iframe", "Element"])
def test_a_slide_of_reveal_js(teacher, page, public, tmp_path, visit, analyses, kind):
    code = teacher.embed_code(kind, public)
    for name in ("reveal.js", "reveal.css"):
        shutil.copy(NODE_MODULES / "reveal.js" / "dist" / name, tmp_path)
    framed = visit(
        '<link rel="stylesheet" href="reveal.css"><div class="reveal"><div class="slides">'
        f"<section>First</section><section>{code}</section><section>Last</section></div></div>"
        '<script src="reveal.js"></script>'
        "<script>Reveal.initialize({ width: 1280, height: 800, transition: 'none' })</script>"
    )
    lab = framed if kind == "iframe" else Lab(page)
    page.wait_for_function("Reveal.isReady()")
    page.evaluate("Reveal.next()")
    analyses(lab)
    lab.editor.press_sequentially(" naps on")
    page.evaluate("Reveal.next(); Reveal.prev()")
    expect(lab.row("naps").last).to_have_text("0.275")
    assert page.evaluate("Reveal.getIndices().h") == 1


def test_a_framed_lesson_keeps_the_height_that_it_is_given(page, public, visit):
    asked = "<script>asked = []; onmessage = ({ data }) => asked.push(data.height)</script>"
    lab = visit(f'{asked}<iframe width="1200" height="300" src="{public}#lesson=tfidf"></iframe>')
    expect(lab.root.get_by_role("article")).to_be_visible()
    page.locator("iframe").evaluate("frame => frame.height = 700")
    lab.live()
    assert page.evaluate("asked") == []
