"""Score tokens, sentences and tags against Universal Dependencies treebanks."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator

from tools.evaluate.cutting import cutting_scores
from tools.evaluate.tags import tag_scores
from tools.train.data import add_data_option, treebank
from wordglass.display import text_table
from wordglass.errors import InputError
from wordglass.tagging import MODELS

TREEBANKS = {"en": "en_ewt", "fr": "fr_gsd", "de": "de_gsd"}


def rows(folder: str | None, split: str) -> Iterator[tuple[str, str, str, str]]:
    for lang, stem in TREEBANKS.items():
        name = f"{stem}-ud-{split}"
        gold = treebank(folder, name, lang)
        scores = {"rules": cutting_scores(gold)}
        scores |= {key: tag_scores(gold, key) for key in MODELS if lang in MODELS[key].languages}
        for model, figures in scores.items():
            yield from ((name, model, measure, f"{value:.2%}") for measure, value in figures)


if __name__ == "__main__":
    parser = ArgumentParser(prog="build.py evaluate", description=__doc__)
    add_data_option(parser)
    parser.add_argument("--dev", action="store_true", help="score the sets that are for tuning")
    options = parser.parse_args()
    try:
        table = rows(options.data, "dev" if options.dev else "test")
        print(text_table(("treebank", "model", "measure", "score"), table))
    except InputError as error:
        sys.exit(str(error))
