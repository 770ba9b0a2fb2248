"""How likely a tag is after the two before it."""

import numpy as np

from wordglass.arrays import Floats, Ints, ratio
from wordglass.tagging.counts import Counts
from wordglass.working import Formula, Step

SHARE = Formula("Share", lambda count, total: ratio(count, total), r"\frac$count$total")
INTERPOLATED = Formula(
    "Interpolated",
    lambda l1, p1, l2, p2, l3, p3: l1 * p1 + l2 * p2 + l3 * p3,
    r"$l1 \times $p1 + $l2 \times $p2 + $l3 \times $p3",
)
ORDERS = ("single tags", "pairs of tags", "triples of tags")


def deleted_interpolation(grams: list[Ints], contexts: list[Ints]) -> Floats:
    """Let each trigram vote for the order that would best predict it if it were left out.

    Each order starts with one vote, so that even after a tiny training text no path is impossible.
    """
    held_out = (SHARE(count=g - 1, total=c - 1) for g, c in zip(grams, contexts, strict=True))
    winners = np.argmax(np.broadcast_arrays(*held_out), axis=0)
    return 1 + np.bincount(winners.ravel(), grams[-1].ravel(), len(grams)).astype(np.float64)


class Transitions:
    """`probabilities[a, b, c]` is P(c | a, b). The last tag is the edge of the sentence."""

    def __init__(self, counts: Counts) -> None:
        self.tags = counts.tags
        self.grams = [counts.trigrams.sum((0, 1)), counts.trigrams.sum(0), counts.trigrams]
        self.contexts = [gram.sum(-1, keepdims=True) for gram in self.grams]
        self.votes = deleted_interpolation(self.grams, self.contexts)

        l1, l2, l3 = SHARE(count=self.votes, total=self.votes.sum())
        p1, p2, p3 = (
            SHARE(count=gram, total=context)
            for gram, context in zip(self.grams, self.contexts, strict=True)
        )
        # After a pair that was never seen the bigram stands in, so that the sum is still 1.
        p3 = np.where(self.contexts[2] > 0, p3, p2)
        self.probabilities = INTERPOLATED(l1=l1, p1=p1, l2=l2, p2=p2, l3=l3, p3=p3)

    def working(self, first: int, second: int, tag: int) -> Step:
        names = [*self.tags, "(start)"]
        a, b, c = names[first], names[second], names[tag]
        p1 = SHARE.step(
            f"Share of {c} among all tags",
            r"\hat{P}(t_i)",
            count=Step(f"Times {c} occurs in training", "C(t_i)", self.grams[0][tag]),
            total=Step("Words and sentence ends in training", "N", self.contexts[0][0]),
        )
        p2 = SHARE.step(
            f"Share of {c} after {b}",
            r"\hat{P}(t_i \mid t_{i-1})",
            count=Step(f"Times {b} {c} occurs", "C(t_{i-1}, t_i)", self.grams[1][second, tag]),
            total=Step(f"Times {b} occurs", "C(t_{i-1})", self.contexts[1][second, 0]),
        )
        symbol = r"\hat{P}(t_i \mid t_{i-2}, t_{i-1})"
        if pairs := self.contexts[2][first, second, 0]:
            triples = self.grams[2][first, second, tag]
            p3 = SHARE.step(
                f"Share of {c} after {a} {b}",
                symbol,
                count=Step(f"Times {a} {b} {c} occurs", "C(t_{i-2}, t_{i-1}, t_i)", triples),
                total=Step(f"Times {a} {b} occurs", "C(t_{i-2}, t_{i-1})", pairs),
            )
        else:
            note = f"{a} {b} never occurs in training, so the share after {b} alone stands in."
            p3 = Step(f"Share of {c} after {a} {b}", symbol, p2.value, p2.symbol, note=note)
        l1, l2, l3 = map(self._weight, range(len(ORDERS)))
        return INTERPOLATED.step(
            f"Transition: {c} after {a} {b}",
            r"P(t_i \mid t_{i-2}, t_{i-1})",
            **{"l1": l1, "p1": p1, "l2": l2, "p2": p2, "l3": l3, "p3": p3},
        )

    def _weight(self, order: int) -> Step:
        return SHARE.step(
            f"Weight of {ORDERS[order]}",
            rf"\lambda_{order + 1}",
            count=Step(
                f"Votes for {ORDERS[order]}",
                f"v_{order + 1}",
                self.votes[order],
                note="One, and one for each tag in training that these predict best when it is "
                "left out of the counts.",
            ),
            total=Step("Votes in all", "v", self.votes.sum()),
        )
