"""The data folder, which is no part of the repository."""

import gzip
import os
from argparse import ArgumentParser
from pathlib import Path

from wordglass.errors import InputError
from wordglass.tagging.treebank import Treebank, read_treebank

SETTING = "WORDGLASS_DATA"


def add_data_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        default=os.environ.get(SETTING),
        metavar="FOLDER",
        help=f"the folder that holds ud/ (default: ${SETTING})",
    )


def treebank(folder: str | None, name: str, lang: str) -> Treebank:
    if not folder:
        raise InputError(
            f"The data folder is not named: give --data or set {SETTING} (see docs/models.md)."
        )
    path = Path(folder, "ud", f"{name}.conllu.gz")
    if not path.is_file():
        raise InputError(f"“{path}” is missing. docs/models.md lists what the data folder holds.")
    return read_treebank(path.name, gzip.decompress(path.read_bytes()).decode(), lang)
