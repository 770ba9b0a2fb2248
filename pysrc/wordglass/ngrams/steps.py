"""The working of one word's probability, order by order."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wordglass.ngrams.counts import Evidence
from wordglass.ngrams.estimator import Estimator
from wordglass.ngrams.prompt import Context
from wordglass.ngrams.smoothing import INTERPOLATED, UNIFORM
from wordglass.ngrams.vocabulary import END_LABEL, START_LABEL
from wordglass.working import Addend, Breakdown, Span, Step

FindSpans = Callable[[Sequence[int | None], bool], tuple[Span, ...]]
"""Point at an n-gram in which None is any word: everywhere, or once for each distinct filling."""

ORDER_NAMES = ("Uniform", "Unigram", "Bigram", "Trigram")


def working_of_word(
    estimator: Estimator, context: Context, word_id: int, word: str, spans: FindSpans | None
) -> Step:
    smoothing, evidence = estimator.smoothing, estimator.evidence(context.ids, word_id)
    note = "Every different token that was learned, the end of a sentence and the unknown word."
    outcomes = Step("Things that can come next", "V", estimator.outcomes, note=note)
    given = {"outcomes": outcomes}
    if smoothing.constant:
        given[smoothing.constant.argument] = smoothing.constant.step

    def inputs_at(order: int) -> dict[str, Step]:
        skipped = len(evidence) - order
        suffix = Context(context.ids[skipped:], context.words[skipped:])
        continued = smoothing.continuation and skipped > 0
        find = spans or (lambda *_: ())
        counted = _counted(evidence[order - 1], suffix, word_id, word, continued, find)
        if estimator.is_pruned:
            for key in ("count", "total"):
                if not counted[key].value:
                    counted[key] = replace(counted[key], note="Too rare to be kept, or unseen.")
        return counted | given

    def named(order: int) -> tuple[str, str]:
        symbol = "S" if smoothing.is_score else "P"
        return f"{order_name(order)} {smoothing.quantity}", f"{symbol}_{order}"

    if smoothing.weight is None:
        inputs = inputs_at(len(evidence))
        step = smoothing.share.step(*named(len(evidence)), **inputs)
        return step if step.value else replace(step, note=why_zero(context, word, inputs["total"]))

    step = UNIFORM.step(*named(0), outcomes=outcomes)
    parts = [(step.value, 0.0)]
    for order in range(1, len(evidence) + 1):
        inputs = inputs_at(order)
        if inputs["total"].value:
            share = smoothing.share.step(smoothing.share.label, rf"\alpha_{order}", **inputs)
        elif smoothing.is_score:
            share = Step(smoothing.share.label, rf"\alpha_{order}", 0, note="The context is new.")
        else:
            note, used = "The context is new, so the shorter one decides.", (inputs["total"], step)
            step = Step(*named(order), step.value, step.symbol, "", used, note=note)
            parts.append((0.0, 1.0))
            continue
        weight = smoothing.weight.step(smoothing.weight.label, rf"\lambda_{order}", **inputs)
        step = INTERPOLATED.step(*named(order), share=share, weight=weight, lower=step)
        parts.append((share.value, weight.value))
    return replace(step, breakdown=_what_each_order_adds(parts))


def _counted(
    evidence: Evidence, context: Context, word_id: int, word: str, continued: bool, spans: FindSpans
) -> dict[str, Step]:
    order, ids = len(context.ids) + 1, context.ids
    before, ngram = quoted(context.words), quoted([*context.words, word])
    if continued:
        count = f"Different words that come before {ngram}"
        total = f"Different pairs of words around {before}" if ids else "Different bigrams in all"
    else:
        count = f"Times {ngram} occurs"
        total = f"Times {before} occurs" if ids else "Tokens and sentence ends in all"
    followers = (
        f"Different words after {before}" if ids else "Different words, and the sentence end"
    )

    anything: list[int | None] = [None] if continued else []
    return {
        "count": Step(
            count,
            f"c_{order}",
            int(evidence.count),
            spans=spans([*anything, *ids, word_id], continued),
        ),
        "total": Step(
            total,
            f"N_{order}",
            int(evidence.total),
            spans=spans([*anything, *ids, None], continued) if ids else (),
        ),
        "dropped": Step(
            "How much of that total is from n-grams too rare to keep",
            f"R_{order}",
            int(evidence.dropped),
        ),
        "followers": Step(
            followers,
            f"T_{order}",
            int(evidence.followers),
            spans=spans([*ids, None], True) if ids else (),
        ),
    }


def _what_each_order_adds(parts: Sequence[tuple[float, float]]) -> Breakdown:
    """Multiply out: an order adds its share times the weights of all the orders above it."""
    rows, carried = [], 1.0
    for order, (share, weight) in reversed(list(enumerate(parts))):
        rows.append(Addend(order_name(order), (share, carried, share * carried)))
        carried *= weight
    return Breakdown("Order", (r"\alpha", r"\prod\lambda", r"\alpha \prod\lambda"), tuple(rows))


def why_zero(context: Context, word: str, total: Step) -> str:
    guilty = [*context.words, word] if total.value else context.words
    return f"Without smoothing this is 0, because {quoted(guilty)} never occurs."


def order_name(order: int) -> str:
    return ORDER_NAMES[order] if order < len(ORDER_NAMES) else f"{order}-gram"


def quoted(words: Sequence[str]) -> str:
    labels = {START_LABEL: "the start of a sentence", END_LABEL: "the end of a sentence"}
    phrase = " ".join(words)
    return labels.get(phrase, f"“{phrase}”")
