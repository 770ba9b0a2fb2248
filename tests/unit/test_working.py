import numpy as np
import pytest

from wordglass import tfidf
from wordglass.working import breakdown, mark_parting, tex_number


@pytest.mark.parametrize(
    ("value", "tex"),
    [
        (8.0, "8"),
        (0.125, "0.125"),
        (0.405465, "0.4055"),
        (0.000123456, "0.0001235"),
        (1234.56789, "1234.568"),
        (-0.5, "-0.5"),
        (1.5e-9, r"1.500 \times 10^{-9}"),
    ],
)
def test_numbers_keep_four_significant_digits(value, tex):
    assert tex_number(value) == tex


def test_a_breakdown_accounts_for_the_rows_it_leaves_out():
    table = breakdown("Term", "abcd".__getitem__, {"x": np.array([1.0, 4, 2, 3])}, most=2)
    assert ([row.label for row in table.rows], table.others, table.rest) == (["b", "d"], 2, 3)


@pytest.mark.parametrize(
    ("variants", "parting"),
    [
        ({}, []),
        ({"log": "10"}, ["Inverse document frequency"]),
        ({"tf": "raw"}, ["Term frequency"]),
        ({"token_rule": "sklearn"}, ["Words counted in document 1"]),
        ({"norm": "l2"}, ["Normalised weight"]),
    ],
)
def test_two_workings_part_where_the_difference_starts(listings, variants, parting):
    varied, textbook = (tfidf(listings, **each).working("two", 0) for each in (variants, {}))
    assert [
        step.name for step in mark_parting(varied, textbook).walk() if step.parts_here
    ] == parting
