"""The example that the page opens on, worked out at build time so that it needs no Python."""

from typing import Any

from tools.environment import WEB
from tools.site.catalogue import of_areas
from wordglass import Corpus
from wordglass.api import Workspace, call


def opening() -> dict[str, object]:
    text = (WEB / "examples" / "listings.txt").read_text("utf-8").strip()
    workspace = Workspace(Corpus.from_text(text))
    views: dict[str, object] = {}
    questions: dict[str, dict[str, Any]] = {}
    for area in of_areas():
        views |= area.views
        questions |= area.questions
    preview = {name: call(workspace, name, parameters) for name, parameters in questions.items()}
    return {"text": text, "views": views, "preview": preview}
