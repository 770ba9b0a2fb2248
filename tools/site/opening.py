"""The example that the page opens on, worked out at build time so that it needs no Python."""

from typing import Any

from tools.environment import WEB
from tools.site.catalogue import of_areas
from wordglass import Corpus
from wordglass.api import Workspace, call

CELL = {"term": "two", "document": 0}
PAIR = {"a": 0, "b": 1}
PROMPT = "a two bedroom "
SENTENCE = "a two bedroom house with a fireplace"
SUGGESTION = {"word": "house", "end": False}
WORD = {"sentence": 1, "word": 3}

VIEWS = {
    "tfidf": {"cell": CELL},
    "similarity": {"cell": PAIR},
    "next": {"after": PROMPT, "sentence": SENTENCE, "cell": SUGGESTION},
    "tags": {"cell": WORD},
}
"""Each view's settings, where they differ from its defaults."""

QUESTIONS: dict[str, dict[str, Any]] = {
    "outline": {"source": "1", "word": CELL["term"]},
    "tfidf.matrix": {},
    "tfidf.working": CELL,
    "similarity.picture": {},
    "similarity.working": PAIR,
    "suggest": {"after": PROMPT, "complete": True},
    "suggest.working": {"after": PROMPT, "complete": True, **SUGGESTION},
    "tags": {},
    "tags.working": WORD,
}
"""What the page asks of Python when it has those settings."""


def opening() -> dict[str, object]:
    text = (WEB / "examples" / "listings.txt").read_text("utf-8").strip()
    workspace = Workspace(Corpus.from_text(text))
    views: dict[str, object] = {**VIEWS}
    questions = {**QUESTIONS}
    for area in of_areas():
        views |= area.views
        questions |= area.questions
    preview = {name: call(workspace, name, parameters) for name, parameters in questions.items()}
    return {"text": text, "views": views, "preview": preview}
