import re
import shlex
from pathlib import Path

import pytest

from tools.environment import ROOT
from wordglass.api.teaching.topics import TOPICS
from wordglass.cli import main
from wordglass.counting.association import ASSOCIATIONS
from wordglass.counting.contrast import KEYNESS, PREFERENCE_MEASURES
from wordglass.ngrams.smoothing import SMOOTHINGS
from wordglass.search.models import MODELS
from wordglass.search.spelling.costs import COSTS
from wordglass.vectors.measures import MEASURES

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
FILES = {
    "novel.txt": "It was a big house.\nStrong tea suits the old house.\nA powerful engine ran.\n",
    "en.txt": "The house is old.\n",
    "fr.txt": "La maison est vieille.\n",
    "speeches.csv": "party,text\nDemocratic,We build a house.\nWhig,We pay debts.\n",
    "queries.txt": "house\n",
    "qrels.txt": "1 0 a 1\n",
    "run.txt": "1 Q0 a 1 0.5 tag\n",
    "words.txt": "hoose\n",
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def anchors(page):
    prose = re.sub(r"(?ms)^(```+).*?^\1$", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "code", [pytest.param(code, id=page.name) for page in PAGES for code in blocks(page, "python")]
)
def test_the_examples_run(code):
    exec(code, {})


@pytest.mark.parametrize(
    "line",
    # The first two need the built site, and have tests that build it.
    [line for block in blocks(DOCS / "python.md", "sh") for line in block.splitlines()][2:],
)
def test_the_commands_give_a_result(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    assert main(shlex.split(line)[1:]) == 0
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def test_every_variant_is_in_the_manual():
    def named_in(*pages):
        return set(re.findall(r"`([^`]+)`", "".join((DOCS / p).read_text("utf-8") for p in pages)))

    variants = {*ASSOCIATIONS, *KEYNESS, *PREFERENCE_MEASURES, *MEASURES, *SMOOTHINGS, *MODELS}
    assert (variants | COSTS.keys() - {"spelling"}) - named_in("formulas.md") == set()
    topics = {part for topic in TOPICS for part in topic.split("/")}
    assert topics - named_in("formulas.md", "teaching.md") == set()
