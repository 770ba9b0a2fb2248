from itertools import count

from wordglass import Table


def test_a_table_without_end_shows_its_corner_as_often_as_it_is_asked():
    table = Table(map(str, range(100)), ([row] * 100 for row in count()))
    lines = repr(table).splitlines()
    assert lines[0].split() == [*map(str, range(30)), "…"]
    assert lines[-2].split() == ["29"] * 30 + ["…"]
    assert set(lines[-1].split()) == {"…"}
    assert repr(table).splitlines() == lines


def test_text_stays_text_in_a_notebook():
    assert "<b>" not in Table(["<b>"], [["<b>"]])._repr_html_()
