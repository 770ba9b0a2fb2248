"""TF-IDF of 500,000 words from raw text, against scikit-learn."""

from collections.abc import Iterator
from itertools import count

from sklearn.feature_extraction.text import TfidfVectorizer

from tools.bench._page import timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.speeches import paragraphs
from wordglass import Corpus, tfidf

WORDS = 500_000


def measure() -> Iterator[Figure]:
    texts = paragraphs(WORDS)
    # The page reuses what is unchanged at either end of its text, so each paste starts elsewhere.
    turns = count(1)

    with timed_lab() as (page, lab):

        def in_page(preset: str) -> float:
            lab.choose("Formula", preset)
            page.evaluate("laps()")
            start = next(turns) * 100
            lab.paste("\n\n".join(texts[start:] + texts[:start]))
            [update] = page.evaluate("laps()")["updates"]
            return float(update)

        theirs, textbook, alike, page_textbook, page_alike = medians(
            lambda: milliseconds(lambda: TfidfVectorizer().fit_transform(texts)),
            lambda: milliseconds(lambda: tfidf(Corpus.from_texts(texts)).weights),
            lambda: milliseconds(lambda: tfidf(Corpus.from_texts(texts), "sklearn").weights),
            lambda: in_page("Textbook"),
            lambda: in_page("scikit-learn"),
        )

    yield Figure("scikit-learn, native", theirs, "ms")
    for preset, native, page_time in [
        ("textbook", textbook, page_textbook),
        ("scikit-learn", alike, page_alike),
    ]:
        yield Figure(f"Wordglass, {preset} preset, native", native, "ms")
        yield Figure("  faster than scikit-learn", theirs / native, "x", at_least=2)
        yield Figure(f"Wordglass, {preset} preset, in the page", page_time, "ms")
        yield Figure("  of native scikit-learn's time", page_time / theirs, "x", at_most=1.5)
