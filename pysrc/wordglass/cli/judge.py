"""`wordglass judge`."""

from argparse import Namespace

from wordglass.api import Workspace, call
from wordglass.api.exports import table_of, tables_in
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
    tables = [
        name.removeprefix("tags.")
        for name, export in tables_in("tags").items()
        if export.operation == "tags.judge"
    ]
    parser.add_argument("--table", choices=tables, default=tables[0])
    add_tagger_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    asked = {**chosen_tagger(options), "gold": read_text(options.gold)}
    workspace = Workspace(Corpus((), options.lang))
    warn(call(workspace, "tags.judge", asked).notes)
    write(options.format, *table_of(workspace, f"tags.{options.table}", asked))
