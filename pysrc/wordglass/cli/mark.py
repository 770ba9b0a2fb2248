"""`wordglass mark`."""

from argparse import Namespace

from wordglass.api import Workspace, call
from wordglass.cli.options import AddCommand
from wordglass.cli.output import WRITERS, warn, write
from wordglass.reading.disk import STANDARD_INPUT, read_whole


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


def run(options: Namespace) -> None:
    files = read_whole(*options.files or [STANDARD_INPUT], warn=lambda note: warn([note]))
    found = [{"name": file.name, "text": file.text} for file in files]
    marked = call(Workspace(), "teaching.mark", {"submissions": found})
    warn(marked.notes)
    write(options.format, marked.header, marked.rows)
