"""`wordglass judge`."""

from argparse import Namespace
from dataclasses import astuple

from wordglass.api import Workspace, call
from wordglass.cli.options import AddCommand
from wordglass.cli.output import WRITERS, warn, write
from wordglass.cli.tag import add_tagger_options, chosen_tagger
from wordglass.corpus import Corpus
from wordglass.languages import LANGUAGES
from wordglass.reading.disk import read_text


def register(add_command: AddCommand) -> None:
    parser = add_command("judge", help="score a tagger on text whose right tags are known")
    parser.add_argument("gold", metavar="FILE", help="word/TAG or CoNLL-U text")
    parser.add_argument("--format", choices=WRITERS, default="table")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--by-tag", action="store_true", help="precision, recall and F of each tag")
    add_tagger_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    asked = {**chosen_tagger(options), "gold": read_text(options.gold)}
    verdict = call(Workspace(Corpus((), options.lang)), "tags.judge", asked)
    warn(verdict.notes)
    if options.by_tag:
        header = "tag", "words", "precision", "recall", "f"
        write(options.format, header, map(astuple, verdict.scores))
    else:
        rows = (
            (each.model, words, accuracy)
            for each in verdict.accuracies
            for words, accuracy in each.values.items()
            if accuracy is not None
        )
        write(options.format, ("model", "words", "accuracy"), rows)
