"""The ways to turn counts into probabilities.

Each gives a word a `share` from its own count, and may add `weight` times its probability after
a context that is one word shorter. Below the empty context, every outcome is equally likely.
"""

from dataclasses import dataclass, field

import numpy as np

from wordglass.arrays import Floats, ratio
from wordglass.ngrams.counts import Evidence
from wordglass.working import Formula, Step


def relative_frequency(count: Floats, total: Floats) -> Floats:
    return ratio(count, total)


def discounted_frequency(count: Floats, discount: Floats, total: Floats) -> Floats:
    return ratio(np.maximum(count - discount, 0), total)


def discounted_mass(discount: Floats, followers: Floats, total: Floats) -> Floats:
    """What the discount takes from all the words that follow a context."""
    return ratio(discount * followers, total)


def interpolated(share: Floats, weight: Floats, lower: Floats) -> Floats:
    return share + weight * lower


INTERPOLATED = Formula("", interpolated, r"$share + $weight \times $lower")
UNIFORM = Formula("", lambda outcomes: 1 / outcomes, r"\frac{1}$outcomes")


@dataclass(frozen=True)
class Smoothing:
    label: str
    share: Formula
    weight: Formula | None = None
    continuation: bool = False
    """Whether the lower orders count the different words before an n-gram, not the n-gram."""
    constants: dict[str, Step] = field(default_factory=dict)

    def __call__(self, evidence: Evidence, lower: Floats) -> Floats:
        inputs = vars(evidence) | {name: step.value for name, step in self.constants.items()}
        share = self.share(**inputs)
        if self.weight is None:
            return share
        mixed = INTERPOLATED(share=share, weight=self.weight(**inputs), lower=lower)
        return np.where(evidence.total > 0, mixed, lower)


KNESER_NEY = "kneser-ney"
SMOOTHINGS = {
    KNESER_NEY: Smoothing(
        "Kneser-Ney",
        Formula(
            "Discounted share", discounted_frequency, r"\frac{\max($count - $discount, 0)}$total"
        ),
        Formula("Weight left over", discounted_mass, r"\frac{$discount \times $followers}$total"),
        continuation=True,
        constants={"discount": Step("Discount taken from every count", "d", 0.75)},
    ),
    "maximum-likelihood": Smoothing(
        "Maximum likelihood",
        Formula("Relative frequency", relative_frequency, r"\frac$count$total"),
    ),
}
