"""What a student typed, as a value and how precisely it is given."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass

from wordglass.errors import InputError
from wordglass.teaching.expressions import NUMBER, evaluate, pieces_of, tokens_of
from wordglass.teaching.notation import readings_of, result_in
from wordglass.teaching.rounding import to_digits
from wordglass.working import Step

LONGEST_ANSWER = 300
LONGEST_QUOTED = 24
NOISE = 1e-9
"""The share by which two ways to one number may differ in floating point."""
WIDEST_ROUNDING = 0.01
"""The share of an expression's value that its rounded numbers may excuse."""

_plain = re.compile(rf"[-+]?\s*({NUMBER})\s*(%?)").fullmatch


@dataclass(frozen=True)
class Answer:
    text: str
    value: float
    tolerance: float
    """How far off the number that it stands for may be: half of its last place."""
    is_precise: bool
    """Whether it has as many digits as the page shows, or is an expression."""
    is_expression: bool = False

    def matches(self, value: float) -> bool:
        return abs(value - self.value) <= self.tolerance + NOISE * abs(value)

    def equals(self, value: float) -> bool:
        return math.isclose(value, self.value, rel_tol=NOISE)

    def is_right_for(self, step: Step) -> bool:
        """Zeros may be left unwritten, or only fill places: 1.1 for 1.099, and 47600 for 47619."""
        if self.equals(step.value) or (self.is_precise and self.matches(step.value)):
            return True
        is_count = not step.formula and step.value.is_integer()
        if is_count or self.is_expression or not self.tolerance:
            return False
        return any(self.equals(to_digits(digits, step.value)) for digits in range(3, 10))

    def cuts_off(self, value: float) -> bool:
        """Whether these are the value's first digits, not rounded."""
        beyond = (value - self.value) * math.copysign(1, self.value)
        return not self.is_expression and 0 < beyond < 2 * self.tolerance * (1 - NOISE)

    @property
    def written(self) -> str:
        return self.text if len(self.text) <= LONGEST_QUOTED else f"{self.value:.6g}"


def answer_of(typed: str, near: float = 1.0) -> Answer:
    """Read a number or an expression. Where a comma is ambiguous, the reading `near` wins."""
    if len(typed) > LONGEST_ANSWER:
        raise InputError(f"An answer takes up to {LONGEST_ANSWER} characters.")
    text = result_in(typed)
    if not text:
        raise InputError("Type a number, or a sum such as 1/8*ln(3/2).")
    answers, errors = [], []
    for reading in readings_of(text):
        try:
            answers.append(_read(text, reading))
        except InputError as error:
            errors.append(error)
    if not answers:
        raise errors[0]
    return min(answers, key=lambda answer: abs(math.asinh(answer.value) - math.asinh(near)))


def _read(text: str, reading: str) -> Answer:
    pieces = pieces_of(reading)
    tokens = tokens_of(pieces)
    value = evaluate(tokens)
    if plain := _plain(reading):
        digits, place = _precision(plain[1])
        # A lone digit is a count, or 0 or 1, and is not the rounding of anything.
        is_exact = not digits or (digits == 1 and place == 1 and not plain[2])
        place /= 100 if plain[2] else 1
        is_precise = digits >= 3 or (digits == 2 and place <= 0.001 + NOISE)
        return Answer(text, value, 0 if is_exact else place / 2, is_precise)

    # A decimal of three places or digits was probably rounded. A shorter one, like 0.75, was not.
    tolerance = 0.0
    for at, token in enumerate(tokens):
        if isinstance(token, float) and "." in pieces[at]:
            digits, place = _precision(pieces[at])
            if digits >= 3 or (digits and place <= 0.001):
                moved = [*tokens[:at], token + place / 2, *tokens[at + 1 :]]
                with suppress(InputError):  # As in sqrt(1 - 1.000).
                    tolerance += abs(evaluate(moved) - value)
    return Answer(text, value, min(tolerance, WIDEST_ROUNDING * abs(value)), True, True)


def _precision(number: str) -> tuple[int, float]:
    """Count a number's significant digits, and give the worth of its last place."""
    mantissa, _, exponent = number.partition("e")
    whole, _, decimals = mantissa.partition(".")
    return len((whole + decimals).lstrip("0")), float(f"1e{int(exponent or 0) - len(decimals)}")
