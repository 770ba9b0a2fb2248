"""`wordglass spell`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from wordglass.cli.options import AddCommand, positive
from wordglass.cli.output import WRITERS, standard_output, write
from wordglass.cli.progress import progress_line
from wordglass.display import Cell
from wordglass.languages import LANGUAGES
from wordglass.reading.disk import STANDARD_INPUT, read, read_text
from wordglass.search.spelling.speller import Speller, speller

HEADER = ("typed", "word", "distance", "sounds alike", "in the documents", "score")


def register(add_command: AddCommand) -> None:
    parser = add_command("spell", help="correct a word a line")
    parser.add_argument(
        "file", nargs="?", default=STANDARD_INPUT, metavar="FILE", help="default: standard input"
    )
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument(
        "--documents", action="append", metavar="FILE", help="texts whose words are preferred"
    )
    parser.add_argument("--top", type=positive, metavar="N", help="list N candidates for each word")
    parser.add_argument("--format", choices=WRITERS, help="write a table, with the typed words")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    text = read_text(options.file)
    lines = [line.strip() for line in text.removesuffix("\n").split("\n")] if text else []
    with progress_line() as line:
        paths = options.documents
        corpus = read(*paths, lang=options.lang, warn=line.warn) if paths else None
        chosen = speller(corpus, lang=options.lang)
        corrected = dict.fromkeys(lines, "")
        for done, typed in enumerate(() if options.top else corrected):
            corrected[typed] = chosen.correct(typed)
            line.show("Correcting", done / len(corrected))
    if options.top:
        write(options.format or "table", HEADER, _candidates(chosen, lines, options.top))
    elif options.format:
        write(options.format, HEADER[:2], ((typed, corrected[typed]) for typed in lines))
    else:
        standard_output().writelines(f"{corrected[typed]}\n" for typed in lines)


def _candidates(chosen: Speller, lines: list[str], top: int) -> Iterator[list[Cell]]:
    for typed in filter(None, lines):
        for row in islice(chosen.corrections(typed).rows(), min(top, sys.maxsize)):
            yield [typed, *row]
