"""Score tokens, sentences and tags against Universal Dependencies treebanks."""

from collections.abc import Iterator
from functools import partial

from tools.evaluate._cutting import cutting_scores
from tools.evaluate._tags import GIVEN_WORDS, RAW_TEXT, tag_scores
from tools.train.data import treebank
from wordglass.display import text_table
from wordglass.tagging import MODELS

TREEBANKS = {"en": "en_ewt", "fr": "fr_gsd", "de": "de_gsd"}
GOALS = {
    ("linear", GIVEN_WORDS): "95.5 / 97.6 / 93.5",
    ("linear", RAW_TEXT): "94.5 / 96.5 / 92.5",
    ("hmm", GIVEN_WORDS): "92.6 / 96.1 / 92.4",
}
"""For the test sets. The HMM's are the scores of NLTK's TnT."""


def rows(folder: str | None, split: str) -> Iterator[tuple[str, ...]]:
    golds = [treebank(folder, f"{stem}-ud-{split}", lang) for lang, stem in TREEBANKS.items()]
    scorers = {"rules": cutting_scores} | {key: partial(tag_scores, model=key) for key in MODELS}
    for model, scorer in scorers.items():
        for figures in zip(*map(scorer, golds), strict=True):
            measure = figures[0][0]
            goal = GOALS.get((model, measure), "") if split == "test" else ""
            yield model, measure, *(f"{value:.2%}" for _, value in figures), goal


def report(folder: str | None, split: str) -> str:
    return text_table(("model", "measure", *TREEBANKS.values(), "goal"), rows(folder, split))
