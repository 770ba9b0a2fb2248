"""The variants of TF-IDF."""

from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Floats, ratio
from wordglass.corpus.token_rules import READER, TOKEN_RULES
from wordglass.errors import choose
from wordglass.vectors.norms import LENGTH, SUM, Norm
from wordglass.working import Formula, Operator


def relative_tf(count: Floats, length: Floats) -> Floats:
    return ratio(count, length)


def log_tf(count: Floats, log: Operator) -> Floats:
    return np.where(count > 0, 1 + log(np.maximum(count, 1)), 0)


def plain_idf(documents: Floats, containing: Floats, log: Operator) -> Floats:
    return log(documents / containing)


def smoothed_idf(documents: Floats, containing: Floats, log: Operator) -> Floats:
    """Count one extra document that holds every term, and add one, so no weight is zero."""
    return log((1 + documents) / (1 + containing)) + 1


TF = {
    "relative": Formula("Relative", relative_tf, r"\frac$count$length"),
    "raw": Formula("Raw count", lambda count: count, "$count"),
    "log": Formula("Logarithmic", log_tf, r"[$count > 0]\,(1 + $log $count)"),
    "binary": Formula("Binary", lambda count: count > 0, "[$count > 0]"),
}

IDF = {
    "plain": Formula("Plain", plain_idf, r"$log\frac$documents$containing"),
    "smoothed": Formula(
        "Smoothed", smoothed_idf, r"$log\frac{1 + $documents}{1 + $containing} + 1"
    ),
    "none": Formula("None", lambda: 1, "1"),
}

LOGS = {
    "e": Operator("e", np.log, r"\ln"),
    "2": Operator("2", np.log2, r"\log_2"),
    "10": Operator("10", np.log10, r"\log_{10}"),
}

WEIGHT = Formula("tf-idf", lambda tf, idf: tf * idf, r"$tf \times $idf")
NORMALISED = Formula("Normalised", lambda weight, norm: ratio(weight, norm), r"\frac$weight$norm")


@dataclass(frozen=True)
class RowNorm:
    label: str
    norm: Norm | None


NORMS = {
    "none": RowNorm("None", None),
    "l2": RowNorm("Length 1 (L2)", LENGTH),
    "l1": RowNorm("Sum 1 (L1)", SUM),
}


@dataclass(frozen=True)
class Weighting:
    """One row from each table of variants. The defaults are the textbook's."""

    tf: str = "relative"
    idf: str = "plain"
    log: str = "e"
    norm: str = "none"
    token_rule: str = READER

    def __post_init__(self) -> None:
        choose(TF, self.tf, "tf")
        choose(IDF, self.idf, "idf")
        choose(LOGS, self.log, "log base")
        choose(NORMS, self.norm, "row norm")
        choose(TOKEN_RULES, self.token_rule, "token rule")

    @property
    def label(self) -> str:
        return next((p.label for p in PRESETS.values() if p.weighting == self), "Your own mix")


@dataclass(frozen=True)
class Preset:
    label: str
    weighting: Weighting


PRESETS = {
    "textbook": Preset("Textbook", Weighting()),
    "raw": Preset("Raw counts", Weighting(tf="raw")),
    "sklearn": Preset("scikit-learn", Weighting("raw", "smoothed", "e", "l2", "sklearn")),
}
COUNTS = Weighting(tf="raw", idf="none")


def weighting_of(preset: str | Weighting) -> Weighting:
    return preset if isinstance(preset, Weighting) else choose(PRESETS, preset, "preset").weighting
