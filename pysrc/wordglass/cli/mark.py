"""`wordglass mark`."""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from wordglass.api import Workspace, call
from wordglass.cli.options import AddCommand
from wordglass.cli.output import WRITERS, warn, write
from wordglass.reading.disk import STANDARD_INPUT, read, read_text

PLAIN = ("", ".txt", ".csv", ".tsv")


def register(add_command: AddCommand) -> None:
    parser = add_command("mark", help="mark a class's answer codes")
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="files, folders or zips that have the codes in them (default: standard input)",
    )
    parser.add_argument("--format", choices=WRITERS, default="csv")
    parser.set_defaults(run=run)


def _submissions(path: str) -> Iterator[dict[str, str]]:
    """A code may be in any cell of a table, so the table's shape does not matter."""
    if Path(path).suffix.lower() in PLAIN and not os.path.isdir(path):  # noqa: PTH112
        name = "standard input" if path == STANDARD_INPUT else Path(path).name
        yield {"name": name, "text": read_text(path)}
        return
    for source in read(path, warn=lambda note: warn([note])).sources:
        text = "\n".join([source.text, *source.labels.values()])
        yield {"name": source.name or Path(path).name, "text": text}


def run(options: Namespace) -> None:
    found = [each for path in options.files or [STANDARD_INPUT] for each in _submissions(path)]
    marked = call(Workspace(), "teaching.mark", {"submissions": found})
    warn(marked.notes)
    write(options.format, marked.header, marked.rows)
