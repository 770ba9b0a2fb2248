"""The ways to compare two documents. Each is a formula around one sum over their terms."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from wordglass.arrays import Floats, ratio
from wordglass.vectors.norms import LENGTH, Norm
from wordglass.working import Formula


def overlap(total: Floats, a: Floats, b: Floats) -> Floats:
    return ratio(total, np.minimum(a, b))


def jaccard(total: Floats, a: Floats, b: Floats) -> Floats:
    return ratio(total, a + b - total)


def cosine(total: Floats, a: Floats, b: Floats) -> Floats:
    # The square roots leave an error in the last bit, which would keep equal documents from 1.
    return ratio(total, a * b).round(14)


def cosine_distance(total: Floats, a: Floats, b: Floats) -> Floats:
    return 1 - cosine(total, a, b)


@dataclass(frozen=True)
class TermSum:
    """A sum over terms of `addend`, a function of the two documents' entries for the term."""

    symbol: str
    addend: Formula
    entries: Literal["presence", "weights", "shares"] = "weights"


SHARED = TermSum(r"|A \cap B|", Formula("Terms in both", lambda a, b: a * b, r"$a\,$b"), "presence")
DOT = TermSum(r"a \cdot b", Formula("Dot product", lambda a, b: a * b, r"$a\,$b"))
GAPS = TermSum(
    "S", Formula("Sum of the gaps between shares", lambda a, b: abs(a - b), "|$a - $b|"), "shares"
)
SQUARES = TermSum(
    "S", Formula("Sum of the squared differences", lambda a, b: (a - b) ** 2, "($a - $b)^2")
)

DISTINCT = Norm("Distinct terms in", Formula("", lambda x: x, "$x"))


@dataclass(frozen=True)
class Measure:
    formula: Formula
    """Of `total`, the sum, and of `a` and `b`, the sizes of the two documents."""
    symbol: str
    kind: Literal["similarity", "distance"]
    total: TermSum
    size: Norm | None = None
    most: float | None = None
    """The greatest value that it can take, if there is one."""

    @property
    def label(self) -> str:
        return self.formula.label


MEASURES = {
    "cosine": Measure(
        Formula("Cosine", cosine, r"\frac$total{$a \times $b}"),
        r"\cos",
        "similarity",
        DOT,
        LENGTH,
        most=1,
    ),
    "shared": Measure(
        Formula("Shared words", lambda total: total, "$total"),
        r"\mathrm{shared}",
        "similarity",
        SHARED,
    ),
    "overlap": Measure(
        Formula("Overlap", overlap, r"\frac$total{\min($a, $b)}"),
        r"\mathrm{overlap}",
        "similarity",
        SHARED,
        DISTINCT,
        most=1,
    ),
    "jaccard": Measure(
        Formula("Jaccard", jaccard, r"\frac$total{$a + $b - $total}"),
        "J",
        "similarity",
        SHARED,
        DISTINCT,
        most=1,
    ),
    "dot": Measure(
        Formula("Dot product", lambda total: total, "$total"), r"\mathrm{dot}", "similarity", DOT
    ),
    "cosine-distance": Measure(
        Formula("Cosine distance", cosine_distance, r"1 - \frac$total{$a \times $b}"),
        "d",
        "distance",
        DOT,
        LENGTH,
        most=1,
    ),
    "total-variation": Measure(
        Formula("Total variation distance", lambda total: total / 2, r"\frac$total{2}"),
        "d",
        "distance",
        GAPS,
        most=1,
    ),
    "euclidean": Measure(
        Formula("Euclidean distance", lambda total: np.sqrt(total), r"\sqrt$total"),
        "d",
        "distance",
        SQUARES,
    ),
}
