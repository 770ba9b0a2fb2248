"""Concordances and token patterns on 500,000 words: in the page, and against NLTK."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from nltk.text import ConcordanceIndex
from playwright.sync_api import Page

from tools.bench._page import timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.speeches import paragraphs
from wordglass import Corpus
from wordglass.patterns.queries import concordance

WORDS = 500_000
LOOKED_UP = ("freedom", "people", "government", "we", "and", "of", "the")
SORTS = ("R1", "L1", "hit", "R2", "L3")
PATTERNS = (
    '[pos="DET"] [pos="ADJ"] [pos="NOUN"]',
    '[pos="ADJ"]+ [pos="NOUN"] [pos="ADP"]',
    '[lemma="make"] [] [pos="NOUN"]',
    'what:[pos="NOUN"]+ "of" []',
    '".*ly" ".*ed" []',
    "[] [] []",
)
HOSTILE = ('[]* "zebra"', '([]+)+ "zebra"', '([] [])+ "zebra"')

# From the input's event to the painted frame, with the result of that very input in it.
_TIMED = """(field, value) => new Promise((resolve) => {
  const start = performance.now();
  const drawn = ({ detail }) => {
    if (!detail.current) return;
    removeEventListener("wordglass-result", drawn);
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  };
  addEventListener("wordglass-result", drawn);
  field.value = value;
  field.dispatchEvent(new Event(field.matches("select") ? "change" : "input"));
})"""


def measure() -> Iterator[Figure]:
    texts = paragraphs(WORDS)
    with timed_lab() as (page, lab):
        lab.show("Patterns")
        lab.paste("\n\n".join(texts))
        yield from _in_page(page)
    yield from _against_nltk(texts)
    yield from _growth(texts)


def _in_page(page: Page) -> Iterator[Figure]:
    def timed(label: str, value: str) -> float:
        page.evaluate("laps()")
        return float(page.get_by_label(label, exact=True).evaluate(_TIMED, value))

    search = partial(timed, "Word or pattern")
    words = list(map(search, LOOKED_UP))
    yield Figure("A word's concordance, median", median(words), "ms", at_most=50)
    yield Figure("  slowest", max(words), "ms", at_most=50)
    sorts = [timed("Sort on", position) for position in SORTS]
    sorts += [timed("Then on", "R1"), timed("And last on", "L2")]
    yield Figure("Sorting the lines of “the”, median", median(sorts), "ms", at_most=50)
    yield Figure("  slowest", max(sorts), "ms", at_most=50)
    for _ in range(3):
        timed("Sort on", "")
    yield Figure("First use of pos: the tagger loads and tags", search('[pos="X"]'), "ms")
    yield Figure("First use of lemma: the dictionary loads", search('[lemma="x"]'), "ms")
    for pattern in PATTERNS:
        yield Figure(pattern, search(pattern), "ms", at_most=200)
    yield Figure(r"(\w+) years", search(r"(\w+) years"), "ms")


def _against_nltk(texts: list[str]) -> Iterator[Figure]:
    """Both start from tokens, and give every line of a common word."""

    def ours() -> float:
        corpus = Corpus.from_texts(texts)
        len(corpus.tokens)
        return milliseconds(lambda: list(concordance(corpus, "people").rows()))

    tokens = Corpus.from_texts(texts).tokens.types()
    theirs, own = medians(
        lambda: milliseconds(
            lambda: ConcordanceIndex(tokens, str.lower).find_concordance("people")
        ),
        ours,
    )
    yield Figure("NLTK's concordance, native", theirs, "ms")
    yield Figure("Wordglass's, native", own, "ms")
    yield Figure("  faster than NLTK", theirs / own, "x", at_least=2)


def _growth(texts: list[str]) -> Iterator[Figure]:
    """In one endless sentence, four times the text should take four times as long, not 16."""
    words = [word for text in texts for word in text.split() if word.isalpha()]
    short, long = (
        Corpus.from_texts([" ".join([*words[:size], "zebra"])]) for size in (100_000, 400_000)
    )

    def timed(corpus: Corpus, pattern: str) -> float:
        return milliseconds(lambda: concordance(corpus, pattern))

    for pattern in HOSTILE:
        first, second = medians(partial(timed, short, pattern), partial(timed, long, pattern))
        yield Figure(f"{pattern} on 400,000 words without a stop", second, "ms")
        yield Figure("  of the time on 100,000", second / first, "x", at_most=6)
