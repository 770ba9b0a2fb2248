"""The `wordglass` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from wordglass.cli import judge, serve, similarity, suggest, tag, tfidf
from wordglass.errors import InputError

COMMANDS = (serve, tfidf, similarity, suggest, tag, judge)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see “{self.prog} --help”).")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="wordglass", description="Text analysis that shows its arithmetic.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        module.register(commands.add_parser)
    try:
        options = parser.parse_args(arguments)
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
