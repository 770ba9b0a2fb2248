import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import InputError
from wordglass.teaching.answers import answer_of
from wordglass.working import Step


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1/8*ln(3/2)", math.log(1.5) / 8),
        ("= 1/8 × LN(1,5)", math.log(1.5) / 8),
        ("1/8 ln 1.5", math.log(1.5) / 8),
        ("6 ÷ (√8·√10)", 6 / math.sqrt(80)),
        ("log₂(8) + log_10(100) + log2 4", 7),
        ("-2^2 + 3² + 2**-1", 5.5),
        ("2^3^2", 512),
        ("2(3 + 4)", 14),
        ("2 x 3", 6),
        ("max(2-0.75,0)/3", 1.25 / 3),
        ("5/min(8,7)", 5 / 7),
        ("max(1,5; 0)", 1.5),
        ("e^2 - exp(2)", 0),
        ("−0,5", -0.5),
        (",5", 0.5),
        ("67,1 %", 0.671),
        ("1.5 × 10⁻⁹", 1.5e-9),
        ("1,5E-9", 1.5e-9),
        ("0.333…", 0.333),
        ("1\u202f234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1,234,567", 1234567),
        *((typed, 0.5) for typed in ("0.5.", "0, 5", "0. 5", "0·5", "½", "０．５", "\u200b0.5")),
        *((f"{dash}0.5", -0.5) for dash in "‐‑‒–—－"),
        ("1½ / 3", 0.5),
        ("2·½", 1),
        ("0.123 456", 0.123456),
        ("tf = 1/8 ≈ .13", 0.13),
        ("1/8 =", 0.125),
        ("2.32 bits", 2.32),
        ("1/8xln(3/2)", math.log(1.5) / 8),
        ("2xexp(1) - 2xe + max(1; 2)", 2),
        ("log_{2}(8)", 3),
        ("sqrt(1 - 1.000)", 0),
    ],
)
def test_numbers_and_sums_are_read_as_people_write_them(typed, value):
    assert answer_of(typed).value == pytest.approx(value, rel=1e-12, abs=1e-15)


def test_an_ambiguous_comma_is_read_in_the_students_favour():
    assert [answer_of("1,234", near).value for near in (0.9, 1300)] == [1.234, 1234]


def test_a_raised_dot_is_a_product_or_a_decimal_sign():
    assert [answer_of("2·5", near).value for near in (2.4, 11)] == [2.5, 10]


@pytest.mark.parametrize(
    ("typed", "right", "wrong"),
    [
        ("1.1", 1.0986, 1.094),
        ("31%", 0.3103, 0.3106),
        ("47600", 47619.05, 47651),
        ("47 620", 47619.05, 47614),
        ("31300", 31250, 31249),
        ("1", 1, 0.9999),
    ],
)
def test_three_right_digits_are_enough_however_their_zeros_are_written(typed, right, wrong):
    steps = (Step("A result", "x", value, formula="y") for value in (right, wrong))
    assert list(map(answer_of(typed).is_right_for, steps)) == [True, False]


def test_a_count_is_not_to_be_rounded():
    assert not answer_of("1230").is_right_for(Step("Words", "N", 1234))


@pytest.mark.parametrize(
    ("typed", "fits", "misses"),
    [
        ("0.022", 0.02249, 0.02251),
        ("0.0220", 0.02204, 0.02206),
        ("2.2%", 0.02249, 0.02251),
        ("2.2e-2", 0.02151, 0.02149),
        ("2.2*10^-2", 0.02151, 0.02149),
        ("2,2 · 10 ^ −2", 0.02151, 0.02149),
        ("12", 12.4, 12.6),
        ("1", 1, 0.9),
        ("0.000", 0, 0.0001),
        ("1/3", 1 / 3, 0.33333),
        ("0.75/3", 0.25, 0.2501),
        ("0.405/8", 0.05068, 0.0507),
        ("0.5 + 1000*(1.001 - 1.001)", 0.504, 0.506),
    ],
)
def test_the_precision_typed_decides_what_matches(typed, fits, misses):
    answer = answer_of(typed)
    assert answer.matches(fits)
    assert not answer.matches(misses)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a number"),
        ("1/0", "divides by 0"),
        ("ln(0)", "no value"),
        ("(-8)^0.5", "no value"),
        ("9^9^9^9", "too large"),
        ("1e999", "too large"),
        ("(1", "not closed"),
        ("1 +", "stops short"),
        ("1 2", "missing before 2"),
        ("log(2)", "any base"),
        ("log25", "any base"),
        ("log100", "any base"),
        ("__import__('os')", "“_” is not understood"),
        ("(" * 100 + "1" + ")" * 100, "brackets"),
        ("1" * 400, "300 characters"),
    ],
)
def test_what_is_no_number_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        answer_of(typed)


PIECES = [
    *"0123456789.,;()+-*/^%e √²⁻{}=·½x",
    "ln",
    "log2",
    "max",
    "exp",
    "999",
    "0.001",
    "1e308",
    "٣",
]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_a_finite_number_or_a_clear_error(typed):
    try:
        answer = answer_of(typed)
    except InputError:
        return
    assert math.isfinite(answer.value)
    assert 0 <= answer.tolerance < math.inf
