"""Ranking all the pairs of 500,000 words that are already loaded, against NLTK."""

from collections.abc import Iterator
from itertools import count

from nltk.collocations import BigramCollocationFinder
from nltk.metrics import BigramAssocMeasures
from nltk.probability import FreqDist

from tools.bench._page import timed_call, timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.speeches import paragraphs
from wordglass import Corpus
from wordglass.counting.collocations import collocations
from wordglass.counting.frequencies import frequencies

WORDS = 500_000
MEASURES = {"log-likelihood": BigramAssocMeasures.likelihood_ratio, "pmi": BigramAssocMeasures.pmi}


def measure() -> Iterator[Figure]:
    texts = paragraphs(WORDS)
    corpus = Corpus.from_texts(texts)
    # NLTK too is handed its words ready cut.
    sentences = [
        [token.lower() for token in each.types() if any(map(str.isalnum, token))]
        for each in corpus.sentences()
    ]
    words = [word for sentence in sentences for word in sentence]
    turns = count()

    with timed_lab() as (page, lab):
        lab.paste("\n\n".join(texts))

        def in_page(operation: str, **parameters: object) -> float:
            """An edit drops every kept result, so each call counts and ranks from the start."""
            lab.editor.press("ControlOrMeta+End")
            page.keyboard.type(f" {next(turns)}")
            page.evaluate("laps()")
            lab.live()
            return timed_call(lab, operation, parameters)

        def ranking(name: str) -> Iterator[Figure]:
            def nltk() -> object:
                finder = BigramCollocationFinder.from_documents(sentences)
                return finder.score_ngrams(MEASURES[name])

            theirs, native, page_time = medians(
                lambda: milliseconds(nltk),
                lambda: milliseconds(lambda: collocations(corpus, name)),
                lambda: in_page("collocations", measure=name),
                rounds=5,
            )
            yield Figure(f"All pairs by {name}: NLTK, native", theirs, "ms")
            yield Figure("  Wordglass, native", native, "ms")
            yield Figure("  Wordglass, in the page", page_time, "ms")
            yield Figure(
                "  the page, faster than native NLTK", theirs / page_time, "x", at_least=10
            )

        for name in MEASURES:
            yield from ranking(name)

        theirs, native, page_time = medians(
            lambda: milliseconds(lambda: FreqDist(words).most_common()),
            lambda: milliseconds(lambda: frequencies(corpus).top()),
            lambda: in_page("words"),
        )
        yield Figure("A frequency list: NLTK, native", theirs, "ms")
        yield Figure("  Wordglass, native, with document ranges", native, "ms")
        yield Figure("  Wordglass, in the page", page_time, "ms")
        yield Figure("  the page, faster than native NLTK", theirs / page_time, "x", at_least=2)
