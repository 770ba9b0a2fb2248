import csv
import io

import pytest

from wordglass import Corpus, InputError
from wordglass.api import Workspace, call, export
from wordglass.api.tables import TABLES

SENTENCE = {"of": "a two bedroom house", "start": 2, "count": 1}
GOLD = {"gold": "a/DET house/NOUN"}
# For each table, what the view asks for, and how many rows there are in all.
CASES = {
    "matrix": ({"row": 5, "rows": 2, "columns": 1}, 12),
    "entries": ({}, 21),
    "top-terms": ({"top": 1, "count": 1, "most_tied": 1}, 6),
    "pictured": ({"chosen": "1, 3"}, 2),
    "similarities": ({"chosen": "1"}, 3),
    "nearest": ({"count": 1}, 2),
    "suggestions": ({"after": "a", "count": 1, "learn_from": "documents"}, 13),
    "factors": (SENTENCE, 15),
    "guesses": (SENTENCE, 5),
    "preferences": ({"first": "a house", "second": "a dryer", "count": 1}, 4),
    "draws": ({"words": 7}, 7),
    "curves": ({}, 25),
    "tags": ({"count": 1}, 23),
    "paths": ({"training": "a/X a/Y", "typed": "a a", "paths": 1}, 4),
    "transitions": ({}, 18),
    "emissions": ({"training": "a/X b/Y c/X", "rows": 1}, 3),
    "accuracy": (GOLD, 4),
    "tag-scores": (GOLD, 2),
    "confusion": (GOLD, 2),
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
    header, row = exported(listings, "matrix", {"find": "two", "compare": {"tf": "raw"}})
    assert (header[1], header[4]) == ("1 (Textbook)", "1 (Raw counts)")
    assert (row[1], row[3], row[4]) == ("0.05068313851352055", "0.0", "0.4054651081081644")


def test_slices_lose_no_row(monkeypatch):
    monkeypatch.setattr(export, "SECONDS_A_SLICE", -1)
    assert len(exported(Corpus.from_texts(map(str, range(900))), "entries", {})) == 901


def test_a_table_too_large_is_refused():
    with pytest.raises(InputError, match="25,000,000 cells"):
        exported(Corpus.from_texts(map(str, range(5000))), "matrix", {})
