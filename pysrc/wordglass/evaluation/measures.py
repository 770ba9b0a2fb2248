"""Accuracy, precision, recall and F."""

from dataclasses import dataclass

from wordglass.arrays import Floats, ratio
from wordglass.working import Formula, Step


def f_measure(precision: Floats, recall: Floats) -> Floats:
    """The harmonic mean, which is high only if both are."""
    return ratio(2 * precision * recall, precision + recall)


ACCURACY = Formula("Accuracy", lambda right, total: ratio(right, total), r"\frac$right$total")
PRECISION = Formula("Precision", lambda right, found: ratio(right, found), r"\frac$right$found")
RECALL = Formula("Recall", lambda right, wanted: ratio(right, wanted), r"\frac$right$wanted")
F = Formula("F", f_measure, r"\frac{2 \times $precision \times $recall}{$precision + $recall}")


@dataclass(frozen=True, eq=False)
class Scores:
    precision: Floats
    recall: Floats
    f: Floats


def scores_of(right: object, found: object, wanted: object) -> Scores:
    """Score counts, or columns of them: `right` of those `found` are among those `wanted`."""
    precision, recall = PRECISION(right=right, found=found), RECALL(right=right, wanted=wanted)
    return Scores(precision, recall, F(precision=precision, recall=recall))


def score_steps(right: Step, found: Step, wanted: Step) -> dict[str, Step]:
    """Give the working of each field of `Scores`."""
    precision = PRECISION.step(PRECISION.label, "P", right=right, found=found)
    recall = RECALL.step(RECALL.label, "R", right=right, wanted=wanted)
    f = F.step("F: the harmonic mean of the two", "F", precision=precision, recall=recall)
    return {"precision": precision, "recall": recall, "f": f}
