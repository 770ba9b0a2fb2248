"""Count the training treebanks, and write the counts where the package looks for them."""

import sys
from argparse import ArgumentParser
from itertools import chain

from tools.train.data import add_data_option, treebank
from wordglass.errors import InputError
from wordglass.languages import language_of
from wordglass.tagging import MODELS
from wordglass.tagging.counts import counts_of

TREEBANKS = {"en": ("en_ewt-ud-train", "en_gum-open")}


def train(folder: str | None, lang: str) -> None:
    treebanks = [treebank(folder, name, lang) for name in TREEBANKS[lang]]
    counts = counts_of(chain.from_iterable(each.tagged_sentences() for each in treebanks))
    path = language_of(lang).model_file(MODELS["hmm"].file)
    path.parent.mkdir(exist_ok=True)
    counts.save(path)
    print(
        f"{path}: {counts.lexicon.sum():,} words, {len(counts.words):,} types, "
        f"{len(counts.tags)} tags, {path.stat().st_size:,} bytes"
    )


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.train", description=__doc__)
    add_data_option(parser)
    options = parser.parse_args()
    try:
        for code in TREEBANKS:
            train(options.data, code)
    except InputError as error:
        sys.exit(str(error))
