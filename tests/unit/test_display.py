from itertools import count

from wordglass import Table
from wordglass.display import text_table


def test_a_table_without_end_shows_its_corner_as_often_as_it_is_asked():
    table = Table(map(str, range(100)), ([row] * 100 for row in count()))
    lines = repr(table).splitlines()
    assert lines[0].split() == [*map(str, range(30)), "…"]
    assert lines[-2].split() == ["29"] * 30 + ["…"]
    assert set(lines[-1].split()) == {"…"}
    assert repr(table).splitlines() == lines


def test_text_stays_text_in_a_notebook():
    assert "<b>" not in Table(["<b>"], [["<b>"]])._repr_html_()


def test_a_column_is_as_wide_as_its_widest_cell_in_any_batch(monkeypatch):
    monkeypatch.setattr("wordglass.display.CELLS_AT_ONCE", 1)
    rows = [("a", 1), ("%s long", 2.5)]
    assert text_table(("w", "n"), rows) == "w            n\na            1\n%s long  2.500"
