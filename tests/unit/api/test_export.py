import csv
import io

import pytest

from wordglass import Corpus, InputError
from wordglass.api import Workspace, call, exporting
from wordglass.api.exports import tables_in

TABLES = [name for area in ("tfidf", "similarity", "next_word", "tags") for name in tables_in(area)]
SENTENCE = {"of": "a two bedroom house", "start": 2, "count": 1}
GOLD = {"gold": "a/DET house/NOUN"}
# For each table, what the view asks for, and how many rows there are in all.
CASES = {
    "tfidf.matrix": ({"row": 5, "rows": 2, "columns": 1}, 12),
    "tfidf.entries": ({}, 21),
    "tfidf.top-terms": ({"top": 1, "count": 1, "most_tied": 1}, 6),
    "similarity.pictured": ({"chosen": "1, 3"}, 2),
    "similarity.similarities": ({"chosen": "1"}, 3),
    "similarity.nearest": ({"count": 1}, 2),
    "next_word.suggestions": ({"after": "a", "count": 1, "learn_from": "documents"}, 13),
    "next_word.factors": (SENTENCE, 15),
    "next_word.guesses": (SENTENCE, 5),
    "next_word.preferences": ({"first": "a house", "second": "a dryer", "count": 1}, 4),
    "next_word.draws": ({"words": 7}, 7),
    "next_word.curves": ({}, 25),
    "tags.words": ({"count": 1}, 23),
    "tags.paths": ({"training": "a/X a/Y", "typed": "a a", "paths": 1}, 4),
    "tags.transitions": ({}, 18),
    "tags.emissions": ({"training": "a/X b/Y c/X", "rows": 1}, 3),
    "tags.accuracy": (GOLD, 4),
    "tags.tag-scores": (GOLD, 2),
    "tags.confusion": (GOLD, 2),
}


def exported(corpus, table, parameters):
    workspace, pages = Workspace(corpus), []
    while not (pages and pages[-1].done):
        asked = {"table": table, "parameters": parameters, "page": len(pages)}
        pages.append(call(workspace, "export.table", asked))
    return list(csv.reader(io.StringIO("".join(page.text for page in pages))))


@pytest.mark.parametrize("table", TABLES)
def test_an_export_has_all_rows_and_not_those_in_sight(listings, table):
    parameters, count = CASES[table]
    header, *rows = exported(listings, table, parameters)
    assert [len(row) for row in rows] == [len(header)] * count


def test_the_matrix_keeps_full_precision_and_both_formulas(listings):
    header, row = exported(listings, "tfidf.matrix", {"find": "two", "compare": {"tf": "raw"}})
    assert (header[1], header[4]) == ("1 (Textbook)", "1 (Raw counts)")
    assert (row[1], row[3], row[4]) == ("0.05068313851352055", "0.0", "0.4054651081081644")


def test_slices_lose_no_row(monkeypatch):
    monkeypatch.setattr(exporting, "SECONDS_A_SLICE", -1)
    assert len(exported(Corpus.from_texts(map(str, range(900))), "tfidf.entries", {})) == 901


def test_a_table_too_large_is_refused():
    with pytest.raises(InputError, match="25,000,000 cells"):
        exported(Corpus.from_texts(map(str, range(5000))), "tfidf.matrix", {})


@pytest.mark.parametrize("table", ["nothing", "scripts.view", "tfidf.nothing"])
def test_an_unknown_table_is_named(listings, table):
    with pytest.raises(InputError, match=table):
        exported(listings, table, {})
