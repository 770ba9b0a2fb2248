"""Language models of 500,000 words in the page, against NLTK."""

import gc
import statistics
import tracemalloc
from collections.abc import Iterator

from nltk.lm import KneserNeyInterpolated
from nltk.lm.preprocessing import padded_everygram_pipeline
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
from playwright.sync_api import Page

from tools.bench._page import timed_call, timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.driver import Lab
from tools.speeches import paragraphs
from wordglass import Corpus, language_model

WORDS = 500_000


def measure() -> Iterator[Figure]:
    texts = paragraphs(WORDS)
    with timed_lab() as (page, lab):
        lab.show("Next word", "Suggest")
        yield from _fitting(page, lab, texts)
        yield from _asking(lab, texts)
    yield from _memory(texts)


def _fitting(page: Page, lab: Lab, texts: list[str]) -> Iterator[Figure]:
    lab.view.get_by_text("The model:").click()
    lab.choose("Learn from", "The documents")
    turned = texts

    def in_page() -> float:
        # The page reuses what is unchanged at either end of its text, so each paste starts anew.
        nonlocal turned
        turned = turned[100:] + turned[:100]
        page.evaluate("laps()")
        lab.paste("\n\n".join(turned))
        [update] = page.evaluate("laps()")["updates"]
        return float(update)

    sentences: list[list[str]] = []

    def tokens() -> None:
        cut, words = PunktSentenceTokenizer().tokenize, NLTKWordTokenizer().tokenize
        sentences[:] = [words(each.lower()) for text in texts for each in cut(text)]

    def fit() -> None:
        KneserNeyInterpolated(3).fit(*padded_everygram_pipeline(3, sentences))

    cutting, fitting, ours = medians(
        lambda: milliseconds(tokens), lambda: milliseconds(fit), in_page, rounds=3
    )
    yield Figure("NLTK, native: tokens", cutting, "ms")
    yield Figure("NLTK, native: Kneser-Ney trigram fit, given the tokens", fitting, "ms")
    yield Figure("Wordglass, in the page: raw text to the first suggestions", ours, "ms")
    yield Figure("  faster than NLTK's fit alone", fitting / ours, "x", at_least=10)


def _asking(lab: Lab, texts: list[str]) -> Iterator[Figure]:
    prompts = [" ".join(text.split()[:5]) + " " for text in texts[::100]]
    for source in ("documents", "mix"):

        def timed(operation: str, source: str = source, **parameters: object) -> float:
            return timed_call(lab, operation, {"learn_from": source, **parameters})

        timed("suggest", after="")
        times = [timed("suggest", after=prompt) for prompt in prompts]
        yield Figure(
            f"Top ten, {source}: p95", statistics.quantiles(times, n=20)[-1], "ms", at_most=16
        )
        times = [timed("generate", words=100, seed=seed, temperature=0.8) for seed in range(7)]
        yield Figure(f"100 generated words, {source}", statistics.median(times), "ms", at_most=300)


def _memory(texts: list[str]) -> Iterator[Figure]:
    """It is traced natively, where no array is smaller than it is in the browser."""
    corpus = Corpus.from_texts(texts)
    # The corpus's own columns and the imports are no part of a model.
    language_model(corpus, learn_from="documents")
    yield Figure("Memory of the built-in English trigrams", _held(None, "built-in") / 1e6, "MB")
    for source, name in {"documents": "documents", "mix": "mix, besides those"}.items():
        yield Figure(
            f"Memory a token, {name}", _held(corpus, source) / len(corpus.tokens), "B", at_most=50
        )


def _held(corpus: Corpus | None, source: str) -> int:
    tracemalloc.start()
    model = language_model(corpus, learn_from=source)
    model.suggest("the state of")
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held
