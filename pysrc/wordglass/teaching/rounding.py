"""Rounding as people do it."""

import math


def to_decimals(decimals: int, value: float) -> float:
    """People round a half up, where Python's `round` goes to the even digit."""
    return round(value * (1 + 1e-12), decimals)


def to_digits(digits: int, value: float) -> float:
    return value and to_decimals(digits - 1 - math.floor(math.log10(abs(value))), value)
