import json
from dataclasses import asdict

import pytest

from wordglass.api import Workspace, call


@pytest.fixture
def screen(tmp_path, monkeypatch):
    """Gives an operation's result, and what the script that is written for it prints."""
    monkeypatch.chdir(tmp_path)

    def both(corpus, operation, **parameters):
        workspace = Workspace(corpus)
        questions = [{"operation": operation, "parameters": parameters}]
        written = call(workspace, "scripts.view", {"questions": questions})
        if written.file:
            documents = [asdict(source) for source in corpus.given]
            (tmp_path / written.file).write_text(json.dumps(documents), "utf-8")
        printed = []
        exec(written.script, {"print": printed.append})
        return call(workspace, operation, parameters), printed

    return both


@pytest.fixture
def same_working(screen):
    """Checks that the script for a working prints its every step."""

    def numbers(working):
        return [(step.symbol, step.filled, step.value) for step in working.walk()]

    def check(corpus, operation, **parameters):
        working, printed = screen(corpus, operation, **parameters)
        assert list(map(numbers, printed)) == [numbers(each.step) for each in working.derivations]

    return check


@pytest.fixture
def same_lines(screen):
    """Checks that the script for a concordance prints its hits, in their order."""

    def check(corpus, operation, **parameters):
        page, [lines] = screen(corpus, operation, count=999, **parameters)
        assert list(lines.spans()) == [line.span for line in page.lines] != []

    return check
