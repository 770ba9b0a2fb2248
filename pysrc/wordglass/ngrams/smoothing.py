"""The ways to turn counts into probabilities.

Each gives a word a `share` from its own count, and may add `weight` times its probability after
a context that is one word shorter. Below the empty context, every outcome is equally likely.
"""

from dataclasses import dataclass, replace

import numpy as np

from wordglass.arrays import Floats, ratio
from wordglass.errors import InputError
from wordglass.ngrams.counts import Evidence
from wordglass.working import Formula, Step


def relative_frequency(count: Floats, total: Floats) -> Floats:
    return ratio(count, total)


def add_k(count: Floats, k: Floats, total: Floats, outcomes: Floats) -> Floats:
    return (count + k) / (total + k * outcomes)


def discounted_frequency(count: Floats, discount: Floats, total: Floats) -> Floats:
    return ratio(np.maximum(count - discount, 0), total)


def discounted_mass(discount: Floats, followers: Floats, total: Floats) -> Floats:
    """What the discount takes from all the words that follow a context."""
    return ratio(discount * followers, total)


def witten_bell(count: Floats, total: Floats, followers: Floats) -> Floats:
    """Each different follower was once a new word, and counts as a sighting of one."""
    return ratio(count, total + followers)


def interpolated(share: Floats, weight: Floats, lower: Floats) -> Floats:
    return share + weight * lower


INTERPOLATED = Formula("", interpolated, r"$share + $weight \times $lower")
UNIFORM = Formula("", lambda outcomes: 1 / outcomes, r"\frac{1}$outcomes")
RELATIVE_FREQUENCY = Formula("Relative frequency", relative_frequency, r"\frac$count$total")
LEFT_OVER = "Weight left over"


@dataclass(frozen=True)
class Constant:
    argument: str
    label: str
    symbol: str
    value: float
    least: float
    most: float

    @property
    def step(self) -> Step:
        return Step(self.label, self.symbol, self.value)


@dataclass(frozen=True)
class Smoothing:
    label: str
    share: Formula
    weight: Formula | None = None
    pruned: Formula | None = None
    """Where n-grams were dropped, the weight that takes their part of the total as well.

    If there is no weight to take it, this is the share among the n-grams that were kept.
    """
    constant: Constant | None = None
    continuation: bool = False
    """Whether the lower orders count the different words before an n-gram, not the n-gram."""
    is_score: bool = False
    """Whether the values fail to sum to 1."""
    has_zeros: bool = False

    @property
    def quantity(self) -> str:
        return "score" if self.is_score else "probability"

    @property
    def backs_off(self) -> bool:
        """Whether, after an unseen context, the shorter one decides just as it is."""
        return self.weight is not None and not self.is_score

    def with_constant(self, value: float | None) -> "Smoothing":
        if value is None:
            return self
        if self.constant is None:
            raise InputError(f"{self.label} has no constant to set. Leave it out.")
        least, most = self.constant.least, self.constant.most
        if not least <= value <= most:
            raise InputError(f"{self.label} needs a constant of {least} to {most}, not {value}.")
        return replace(self, constant=replace(self.constant, value=float(value)))

    def for_pruned_counts(self) -> "Smoothing":
        if self.pruned is None:
            return self
        return (
            replace(self, weight=self.pruned) if self.weight else replace(self, share=self.pruned)
        )

    def __call__(self, evidence: Evidence, lower: Floats) -> Floats:
        share, weight = self.terms(evidence)
        return share if weight is None else INTERPOLATED(share=share, weight=weight, lower=lower)

    def terms(self, evidence: Evidence) -> tuple[Floats, Floats | None]:
        """Give the share and, if there is one, the weight."""
        inputs = dict(vars(evidence))
        if self.constant:
            inputs[self.constant.argument] = self.constant.value
        share = self.share(**inputs)
        if self.weight is None:
            return share, None
        weight = self.weight(**inputs)
        return share, np.where(evidence.total > 0, weight, 1.0) if self.backs_off else weight


KNESER_NEY = "kneser-ney"
MAXIMUM_LIKELIHOOD = "maximum-likelihood"
SMOOTHINGS = {
    KNESER_NEY: Smoothing(
        "Kneser-Ney",
        Formula(
            "Discounted share", discounted_frequency, r"\frac{\max($count - $discount, 0)}$total"
        ),
        Formula(LEFT_OVER, discounted_mass, r"\frac{$discount \times $followers}$total"),
        Formula(
            LEFT_OVER,
            lambda discount, followers, dropped, total: (
                discounted_mass(discount, followers, total) + ratio(dropped, total)
            ),
            r"\frac{$discount \times $followers + $dropped}$total",
        ),
        Constant("discount", "Discount taken from every count", "d", 0.75, 0.01, 1),
        continuation=True,
    ),
    MAXIMUM_LIKELIHOOD: Smoothing(
        "Maximum likelihood",
        RELATIVE_FREQUENCY,
        pruned=Formula(
            RELATIVE_FREQUENCY.label,
            lambda count, total, dropped: relative_frequency(count, total - dropped),
            r"\frac$count{$total - $dropped}",
        ),
        has_zeros=True,
    ),
    "add-k": Smoothing(
        "Add-k",
        Formula("", add_k, r"\frac{$count + $k}{$total + $k \times $outcomes}"),
        pruned=Formula(
            "",
            lambda count, k, total, dropped, outcomes: add_k(count, k, total - dropped, outcomes),
            r"\frac{$count + $k}{$total - $dropped + $k \times $outcomes}",
        ),
        constant=Constant("k", "Added to every count", "k", 1, 0.0001, 100),
    ),
    "interpolation": Smoothing(
        "Linear interpolation",
        Formula(
            "Weighted share",
            lambda trust, count, total: trust * relative_frequency(count, total),
            r"$trust \times \frac$count$total",
        ),
        Formula(LEFT_OVER, lambda trust: 1 - trust, "1 - $trust"),
        Formula(
            LEFT_OVER,
            lambda trust, dropped, total: 1 - trust + trust * ratio(dropped, total),
            r"1 - $trust + $trust \times \frac$dropped$total",
        ),
        Constant("trust", "Weight of the longer context", r"\mu", 0.5, 0.01, 0.99),
    ),
    "witten-bell": Smoothing(
        "Witten-Bell",
        Formula("Share of the sightings", witten_bell, r"\frac$count{$total + $followers}"),
        Formula(
            LEFT_OVER,
            lambda followers, total: witten_bell(followers, total, followers),
            r"\frac$followers{$total + $followers}",
        ),
        Formula(
            LEFT_OVER,
            lambda followers, dropped, total: witten_bell(followers + dropped, total, followers),
            r"\frac{$followers + $dropped}{$total + $followers}",
        ),
    ),
    "stupid-backoff": Smoothing(
        "Stupid backoff (a score)",
        RELATIVE_FREQUENCY,
        Formula(
            "Weight of the shorter context, used only if the count is 0",
            lambda penalty, count: penalty * (count == 0),
            r"$penalty \times [$count = 0]",
        ),
        constant=Constant("penalty", "Factor for each step back", r"\beta", 0.4, 0.01, 1),
        is_score=True,
    ),
}
