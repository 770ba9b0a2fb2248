"""The options that every analysis command takes, and the workspace that they describe."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from wordglass.api import Workspace
from wordglass.corpus import WordSettings
from wordglass.corpus.forms import WORD_FORMS
from wordglass.corpus.reading import corpus_of, decode, read_bytes
from wordglass.corpus.splitting import AUTO, SPLITS
from wordglass.languages import LANGUAGES

AddCommand = Callable[..., ArgumentParser]


def add_corpus_options(
    parser: ArgumentParser, formats: Sequence[str], without_files: str = "standard input"
) -> None:
    """`formats` are the choices of `--format`, with the default first."""
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help=f"text or .jsonl files (default: {without_files})"
    )
    parser.add_argument("--format", choices=formats, default=formats[0])
    group = parser.add_argument_group("reading the text")
    group.add_argument("--lang", choices=LANGUAGES, default="en")
    group.add_argument(
        "--split", choices=[AUTO, *SPLITS], default=AUTO, help="what makes one document"
    )
    group.add_argument("--lowercase", action=BooleanOptionalAction, default=True)
    group.add_argument("--stop-words", action="store_true", help="leave out function words")
    group.add_argument("--stop-list", metavar="FILE", help="leave out the words of this file")
    group.add_argument("--form", choices=WORD_FORMS, default=WordSettings.form)


def files_of(options: Namespace) -> list[tuple[str, bytes]]:
    """Read the files. Each goes by its own name, or by its path if another has that name."""
    paths = options.files or ["-"]
    names = Counter(Path(path).name for path in paths)
    return [
        ("standard input", sys.stdin.buffer.read())
        if path == "-"
        else (Path(path).name if names[Path(path).name] == 1 else path, read_bytes(path))
        for path in paths
    ]


def word_settings_of(options: Namespace) -> WordSettings:
    stop_list = None
    if options.stop_list:
        listed = decode(options.stop_list, read_bytes(options.stop_list))
        stop_list = listed.replace(",", " ").replace(";", " ").split()
    stop_words = options.stop_words or stop_list is not None
    return WordSettings(options.lowercase, stop_words, stop_list, options.form)


def workspace_of(options: Namespace) -> Workspace:
    words = word_settings_of(options)
    return Workspace(
        corpus_of(files_of(options), lang=options.lang, split=options.split, words=words)
    )
