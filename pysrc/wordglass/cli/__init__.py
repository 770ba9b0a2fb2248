"""The `wordglass` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from wordglass.errors import InputError

MODULES = (
    "serve",
    "words",
    "collocations",
    "concordance",
    "tfidf",
    "similarity",
    "suggest",
    "tag",
    "judge",
    "names",
    "extract",
    "search",
    "spell",
    "relevance",
    "mark",
)
"""Each registers the command of its name, and may register related ones."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see “{self.prog} --help”).")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="wordglass", description="Text analysis that shows its arithmetic.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    arguments = sys.argv[1:] if arguments is None else arguments
    # Importing every command would take longer than a small analysis does.
    for module in [name for name in arguments[:1] if name in MODULES] or MODULES:
        import_module(f"{__name__}.{module}").register(commands.add_parser)
    try:
        options, rest = parser.parse_known_args(arguments)
        # argparse takes no more files once an option has followed the first argument.
        if rest and ("files" not in options or any(each.startswith("--") for each in rest)):
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        if rest:
            options.files += rest
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"wordglass: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
