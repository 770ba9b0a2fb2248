"""Other ways to precision, recall and F."""

from collections.abc import Iterator

from wordglass.api.teaching.subjects import Subject, Ways, variants
from wordglass.teaching.slips import Cause, at, by_formula
from wordglass.working import Formula

SCORES = {"precision": "precision", "recall": "recall", "f": "F", "accuracy": "accuracy"}
PLAIN_MEAN = Formula(
    "", lambda precision, recall: (precision + recall) / 2, r"\frac{$precision + $recall}{2}"
)
HALF_OF_F = Formula(
    "",
    lambda precision, recall: precision * recall / (precision + recall),
    r"\frac{$precision \times $recall}{$precision + $recall}",
)


def score_causes(subject: Subject, key: str = "score") -> Iterator[Cause]:
    yield from variants(key, subject.parameters[key], SCORES, "score", common=SCORES)
    yield Cause(
        "the plain mean of precision and recall",
        "score",
        at("F", by_formula(PLAIN_MEAN)),
        is_common=True,
    )
    yield Cause("leaving the 2 out of F", "score", at("F", by_formula(HALF_OF_F)))


def _table_causes(subject: Subject) -> Iterator[Cause]:
    yield from score_causes(subject)
    counts = subject.parameters["counts"]
    swapped = {
        "counts.false_positives": counts["false_negatives"],
        "counts.false_negatives": counts["false_positives"],
    }
    yield Cause("swapping false positives and false negatives", "score", changes=swapped)


WAYS = {"relevance.table.working": Ways(_table_causes)}
