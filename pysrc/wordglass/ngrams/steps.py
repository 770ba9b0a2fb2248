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
    estimator: Estimator, context: Context, word_id: int, word: str, spans: FindSpans
) -> Step:
    smoothing, evidence = estimator.smoothing, estimator.evidence(context.ids, word_id)

    def inputs_at(order: int) -> dict[str, Step]:
        skipped = len(evidence) - order
        suffix = Context(context.ids[skipped:], context.words[skipped:])
        continued = smoothing.continuation and skipped > 0
        counted = _counted(evidence[order - 1], suffix, word_id, word, continued, spans)
        return counted | smoothing.constants

    if smoothing.weight is None:
        order = len(evidence)
        inputs = inputs_at(order)
        step = smoothing.share.step(f"{_name(order)} probability", f"P_{order}", **inputs)
        return step if step.value else replace(step, note=_why_zero(context, word, inputs["total"]))

    outcomes = Step(
        "Things that can come next",
        "V",
        estimator.outcomes,
        note="Every different token of the documents, the end of a sentence and the unknown word.",
    )
    step = UNIFORM.step("Uniform probability", "P_0", outcomes=outcomes)
    parts = [(step.value, 0.0)]
    for order in range(1, len(evidence) + 1):
        inputs, name, symbol = inputs_at(order), f"{_name(order)} probability", f"P_{order}"
        if not inputs["total"].value:
            note = "This context was never seen, so the shorter one decides."
            step = Step(
                name, symbol, step.value, step.symbol, "", (inputs["total"], step), note=note
            )
            parts.append((0.0, 1.0))
            continue
        share = smoothing.share.step(smoothing.share.label, rf"\alpha_{order}", **inputs)
        weight = smoothing.weight.step(smoothing.weight.label, rf"\lambda_{order}", **inputs)
        step = INTERPOLATED.step(name, symbol, share=share, weight=weight, lower=step)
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
        rows.append(Addend(_name(order), (share, carried, share * carried)))
        carried *= weight
    return Breakdown("Order", (r"\alpha", r"\prod\lambda", r"\alpha \prod\lambda"), tuple(rows))


def _why_zero(context: Context, word: str, total: Step) -> str:
    guilty = [*context.words, word] if total.value else context.words
    return f"Without smoothing this is 0, because {quoted(guilty)} never occurs."


def _name(order: int) -> str:
    return ORDER_NAMES[order] if order < len(ORDER_NAMES) else f"{order}-gram"


def quoted(words: Sequence[str]) -> str:
    labels = {START_LABEL: "the start of a sentence", END_LABEL: "the end of a sentence"}
    phrase = " ".join(words)
    return labels.get(phrase, f"“{phrase}”")
