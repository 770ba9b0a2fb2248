"""A calculator for what students type, such as `1/8 ln(3/2)`. Nothing is run as Python."""

import math
import re
from collections.abc import Callable

from wordglass.errors import InputError

Token = str | float

FUNCTIONS: dict[str, Callable[[float], float]] = {
    "ln": math.log,
    "log2": math.log2,
    "log10": math.log10,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "abs": abs,
}
OF_SEVERAL: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max}
MOST_BRACKETS = 40

NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
# In `log25` the digits are no base, and in `2xln(3)` the x is a sign.
_pieces = re.compile(rf"{NUMBER}|log_?(?:2|10)(?![\d.])|x(?=[elms])|[^\W\d_]+|\S").findall
_is_number = re.compile(NUMBER).fullmatch


def pieces_of(expression: str) -> list[str]:
    return [piece.replace("log_", "log") for piece in _pieces(expression)]


def tokens_of(pieces: list[str]) -> list[Token]:
    return [float(piece) if _is_number(piece) else piece for piece in pieces]


def evaluate(tokens: list[Token]) -> float:
    if tokens.count("(") > MOST_BRACKETS:
        raise InputError(f"An answer takes up to {MOST_BRACKETS} pairs of brackets.")
    parser = _Parser(tokens)
    try:
        value = parser.sum()
    except InputError:
        raise
    except ZeroDivisionError:
        raise InputError("That divides by 0.") from None
    except OverflowError:
        value = math.inf
    except ValueError:
        raise InputError("That has no value: look at what is under a log or a root.") from None
    if parser.next is not None:
        raise parser.stuck()
    if not math.isfinite(value):
        raise InputError("That is too large to work with.")
    return value


class _Parser:
    """Recursive descent, with a method for each level of precedence."""

    def __init__(self, tokens: list[Token]) -> None:
        self._rest = tokens[::-1]

    @property
    def next(self) -> Token | None:
        return self._rest[-1] if self._rest else None

    def _take(self, *signs: str) -> Token | None:
        return self._rest.pop() if self.next in signs else None

    def sum(self) -> float:
        value = self._product()
        while sign := self._take("+", "-"):
            value += self._product() * (1 if sign == "+" else -1)
        return value

    def _product(self) -> float:
        value = self._signed()
        while True:
            if self._take("/"):
                value /= self._signed()
            elif self._take("*", "x") or self.next in ("(", *FUNCTIONS, *OF_SEVERAL):
                value *= self._signed()
            else:
                return value

    def _signed(self) -> float:
        if sign := self._take("+", "-"):
            return self._signed() * (1 if sign == "+" else -1)
        value = self._operand()
        if self._take("%"):
            value /= 100
        return math.pow(value, self._signed()) if self._take("^") else value

    def _operand(self) -> float:
        if isinstance(self.next, float):
            return float(self._rest.pop())
        if self._take("e"):
            return math.e
        if name := self._take(*FUNCTIONS):
            return FUNCTIONS[str(name)](self._operand())
        name = self._take(*OF_SEVERAL)
        if not self._take("("):
            raise self.stuck()
        values = [self.sum()]
        while name and self._take(",", ";"):
            values.append(self.sum())
        if self.next is None:
            raise InputError("A bracket is not closed.")
        if not self._take(")"):
            raise self.stuck()
        if name and len(values) == 1:
            raise InputError(f"{name} takes two numbers, as in {name}(3; 4).")
        return OF_SEVERAL[str(name)](values) if name else values[0]

    def stuck(self) -> InputError:
        found = self.next
        if found is None:
            return InputError("That stops short: a number is missing at the end.")
        if isinstance(found, float):
            return InputError(f"A sign such as * or + is missing before {found:g}.")
        if found in ("log", "lg"):
            return InputError(f"“{found}” could be to any base. Write ln, log2 or log10.")
        return InputError(
            f"“{found}” is not understood there. Type a number, or a sum such as 1/8*ln(3/2)."
        )
