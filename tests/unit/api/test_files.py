import json
from base64 import b64encode

import pytest

from tools import samples
from wordglass import parts
from wordglass.api import files, handle


def ask(operation, parameters=None, **update):
    request = {"workspace": "files", "revision": 1, "operation": operation}
    if update:
        request["update"] = {"settings": {}, "documents": [], **update}
    return json.loads(handle(json.dumps({**request, "parameters": parameters or {}})))


@pytest.fixture(autouse=True)
def closed():
    ask("close")


def sent(name, data):
    return {"name": name, "data": b64encode(data).decode()}


def test_a_job_outlives_a_missing_part_and_an_edit(monkeypatch):
    monkeypatch.setattr(parts, "absent", {"read-pdf"})
    archive = samples.zipped({"a.txt": "one", "b.pdf": samples.pdf(["two"]), "c.doc": "x"})
    ask("files.open", {"files": [sent("a.zip", archive), sent("x/.DS_Store", b"\0")]})
    slices = []
    while "result" in (response := ask("files.read")):
        slices.append(response["result"])
        assert not slices[-1]["done"]
    assert response == {"needs": "read-pdf"}
    parts.absent.clear()
    while not slices[-1]["done"]:
        slices.append(ask("files.read", documents=[{"id": "1", "text": "edit"}])["result"])
    assert [each["text"] for part in slices for each in part["documents"]] == ["one", "two"]
    assert [problem[:7] for part in slices for problem in part["problems"]] == ["“c.doc”"]


def test_one_long_file_is_read_in_slices(monkeypatch):
    monkeypatch.setattr(files, "SECONDS_A_SLICE", -1)
    ask("files.open", {"files": [sent("a.pdf", samples.pdf(["a", "b", "c", "d"]))]})
    fractions = [round(ask("files.read")["result"]["fraction"], 2) for _ in range(5)]
    assert fractions == [0, 0.25, 0.5, 0.75, 1]


def test_a_table_gives_labels_to_the_names_that_it_has():
    asked = {"file": sent("t.csv", b"file,year\na.txt,1984\n"), "names": ["b.txt", "a.txt"]}
    assert ask("files.labels", asked)["result"] == {"labels": [{}, {"year": "1984"}], "matched": 1}


def test_groups_make_documents_and_updates_keep_what_they_do_not_name():
    def names(**update):
        ranked = ask("similarity.picture", **update)["result"]["labels"]
        return [(label["name"], label["excerpt"]) for label in ranked]

    documents = [
        {"id": "1", "text": "a", "labels": {"by": "Al"}},
        {"id": "2", "text": "b"},
        {"id": "3", "text": "c", "labels": {"by": "Al"}},
    ]
    by = {"group": "by"}
    assert names(documents=documents, settings=by) == [("Al", "a c"), ("(none)", "b")]
    assert names(documents=[{"id": "3", "text": "d"}], settings=by)[0] == ("Al", "a d")
    assert names(settings={}) == [("1", "a"), ("2", "b"), ("3", "d")]
    assert names(order=["3", "1"]) == [("1", "d"), ("2", "a")]
    assert "no text with the id “2”" in ask("outline", order=["2"])["error"]


def test_a_lone_row_is_one_document():
    row = {"id": "1", "text": "One.\n\nTwo.", "labels": {"by": "Al"}}
    assert ask("outline", documents=[row])["result"]["documents"] == 1


def test_the_outline_has_the_pages_in_sight():
    paged = {"id": "1", "text": "😀\fb\fc\fd", "annotations": {"pages": ["iv", "1", "2", "3"]}}
    outline = ask("outline", {"source": "1", "start": 1 + 1, "end": 5}, documents=[paged])["result"]
    assert outline["pages"] == [{"offset": 3, "name": "1"}, {"offset": 5, "name": "2"}]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("It was a bright cold day in April, and the clocks were striking.", "en"),
        ("L’été est là et nous allons à la mer avec les enfants.", "fr"),
        ("Der Tee ist kräftig, und wir trinken ihn mit Milch.", "de"),
        ("Todos los seres humanos nacen libres e iguales en dignidad y derechos.", None),
        ("La casa de la abuela está en la calle de la iglesia y es grande.", None),
        ("strong tea", None),
        ("", None),
    ],
)
def test_the_language_is_guessed_only_when_it_is_clear(text, lang):
    assert ask("language", {"text": text})["result"] == {"lang": lang}
