"""Score tokens, sentences and tags against Universal Dependencies treebanks."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial

from tools.evaluate.cutting import cutting_scores
from tools.evaluate.ngrams import next_word_table
from tools.evaluate.tags import GIVEN_WORDS, RAW_TEXT, tag_scores
from tools.train.data import add_data_option, treebank
from wordglass.display import text_table
from wordglass.errors import InputError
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


if __name__ == "__main__":
    parser = ArgumentParser(prog="build.py evaluate", description=__doc__)
    add_data_option(parser)
    parser.add_argument("--dev", action="store_true", help="score the sets that are for tuning")
    options = parser.parse_args()
    try:
        table = rows(options.data, "dev" if options.dev else "test")
        print(text_table(("model", "measure", *TREEBANKS.values(), "goal"), table))
        print(f"\n{next_word_table(options.data, 'dev' if options.dev else 'test')}")
    except InputError as error:
        sys.exit(str(error))
