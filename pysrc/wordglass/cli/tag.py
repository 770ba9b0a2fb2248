"""`wordglass tag`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from wordglass.api.tags.taggers import TAGGERS
from wordglass.cli.options import AddCommand, add_corpus_options, workspace_of
from wordglass.cli.output import standard_output, write
from wordglass.cli.sentences import pages_of
from wordglass.errors import InputError
from wordglass.reading.disk import read_text
from wordglass.tagging.models import DEFAULT_MODEL, HMM
from wordglass.tagging.notation import NOTATIONS
from wordglass.tagging.tagged import HEADER
from wordglass.tagging.transitions import HMM_ORDERS, TAG_SMOOTHINGS


def register(add_command: AddCommand) -> None:
    parser = add_command(
        "tag",
        help="give each word its part of speech",
        description="Text is read as typed, whatever the word settings. "
        "Annotated text keeps its sentences, tokens and comments.",
    )
    add_corpus_options(parser, ["table", *NOTATIONS])
    add_tagger_options(parser)
    parser.set_defaults(run=run)


def add_tagger_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", choices=TAGGERS, help=f"default: {DEFAULT_MODEL}, or with an HMM option, {HMM}"
    )
    group = parser.add_argument_group("the HMM")
    group.add_argument("--order", type=int, choices=list(map(int, HMM_ORDERS)))
    group.add_argument("--smoothing", choices=TAG_SMOOTHINGS)
    group.add_argument("--train", metavar="FILE", help="learn from this word/TAG or CoNLL-U text")


def chosen_tagger(options: Namespace) -> dict[str, Any]:
    training = options.train and read_text(options.train)
    if options.train and not training.strip():
        raise InputError(f"“{options.train}” has no sentences.")
    given = {"order": options.order, "smoothing": options.smoothing, "training": training}
    given = {name: value for name, value in given.items() if value}
    if given and options.model == DEFAULT_MODEL:
        raise InputError("--order, --smoothing and --train are for the HMM, not the linear tagger.")
    return given | {"model": options.model or (HMM if given else DEFAULT_MODEL)}


def run(options: Namespace) -> None:
    notation = options.format if options.format in NOTATIONS else None
    asked = {**chosen_tagger(options), "notation": notation}
    pages = pages_of(workspace_of(options), "tags.listing", **asked)
    rows = (row for page in pages for row in page.rows)
    if notation:
        standard_output().writelines(f"{sentence}\n" for [sentence] in rows)
    else:
        write(options.format, HEADER, rows)
