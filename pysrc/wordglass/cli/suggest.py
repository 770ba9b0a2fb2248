"""The commands of the language models, from `wordglass suggest` to `wordglass overfitting`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from wordglass.api import Workspace, call
from wordglass.api.next_word import tables
from wordglass.cli.options import AddCommand, add_corpus_options, word_settings_of, workspace_of
from wordglass.cli.output import WRITERS, standard_output, warn, write
from wordglass.corpus import Corpus
from wordglass.corpus.splitting import AUTO
from wordglass.errors import InputError
from wordglass.ngrams.generation import WORDS
from wordglass.ngrams.recipe import DOCUMENTS, KEYBOARD, LEARN_FROM, MODEL_PRESETS
from wordglass.ngrams.smoothing import SMOOTHINGS

ALL = sys.maxsize


def register(add_command: AddCommand) -> None:
    def command(name: str, about: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        parser = add_command(name, help=about)
        parser.set_defaults(run=run)
        _add_model_options(parser, ["text", *WRITERS] if run is run_generate else list(WRITERS))
        return parser

    parser = command("suggest", "rank the words that may come next", run_suggest)
    parser.add_argument("--after", required=True, metavar="TEXT", help="the sentence so far")
    parser.add_argument("--top", type=int, default=10, metavar="N", help="how many (default: 10)")
    parser.add_argument("--complete", action="store_true", help="complete a half-typed last word")

    parser = command("perplexity", "measure how much a text surprises a model", run_perplexity)
    parser.add_argument("--of", required=True, metavar="TEXT", help="the text to score")
    parser.add_argument("--factors", action="store_true", help="list each word's factor instead")

    parser = command("guess", "rank each word of a text among a model's guesses", run_guess)
    parser.add_argument("--of", required=True, metavar="TEXT", help="the text to guess")

    parser = command("prefer", "find where a model prefers one of two texts", run_prefer)
    parser.add_argument("--between", required=True, nargs=2, metavar="TEXT")

    parser = command("generate", "write text by drawing words at random", run_generate)
    parser.add_argument("--after", default="", metavar="TEXT", help="the text to go on from")
    parser.add_argument("--words", type=int, default=WORDS, metavar="N", help="how many draws")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--temperature", type=float, default=1.0, metavar="T")

    parser = add_command("overfitting", help="score held-back text by order and smoothing")
    add_corpus_options(parser, list(WRITERS))
    parser.set_defaults(run=run_overfitting)


def _add_model_options(parser: ArgumentParser, formats: list[str]) -> None:
    add_corpus_options(parser, formats, "none, for the built-in model alone; - is standard input")
    group = parser.add_argument_group("language model, which ignores stop words and word forms")
    group.add_argument("--preset", choices=MODEL_PRESETS, default=KEYBOARD)
    group.add_argument("--order", type=int, metavar="N", help="words in an n-gram")
    group.add_argument("--smoothing", choices=SMOOTHINGS)
    group.add_argument("--constant", type=float, metavar="X", help="such as the k of add-k")
    group.add_argument("--learn-from", choices=LEARN_FROM)


def _ask(options: Namespace, operation: str, **parameters: object) -> Any:
    preset, given = vars(MODEL_PRESETS[options.preset].recipe), vars(options)
    recipe = {name: usual if given[name] is None else given[name] for name, usual in preset.items()}
    if options.files:
        workspace = workspace_of(options)
    elif recipe["learn_from"] == DOCUMENTS:
        raise InputError(
            "There are no documents to learn from. Name a file, or - for standard input."
        )
    else:
        lang = Corpus.lang if options.lang == AUTO else options.lang
        workspace = Workspace(Corpus((), lang, words=word_settings_of(options)))
    result = call(workspace, operation, recipe | parameters)
    warn(result.notes)
    return result


def run_suggest(options: Namespace) -> None:
    asked = {"after": options.after, "count": options.top, "complete": options.complete}
    header, rows = tables.suggestions(_ask(options, "suggest", **asked))
    columns = 3 if options.format == "table" else 2
    write(options.format, header[:columns], (row[:columns] for row in rows))


def run_perplexity(options: Namespace) -> None:
    result = _ask(options, "perplexity", of=options.of, count=ALL if options.factors else 0)
    if options.factors:
        write(options.format, *tables.factors(result))
    else:
        write(options.format, ("perplexity",), [(tables.number(result.perplexity),)])


def run_guess(options: Namespace) -> None:
    write(options.format, *tables.guesses(_ask(options, "guesses", of=options.of, count=ALL)))


def run_prefer(options: Namespace) -> None:
    first, second = options.between
    result = _ask(options, "compare", first=first, second=second, count=ALL)
    write(options.format, *tables.preferences(result))


def run_generate(options: Namespace) -> None:
    asked = {name: vars(options)[name] for name in ("after", "words", "seed", "temperature")}
    result = _ask(options, "generate", **asked)
    if options.format == "text":
        print(result.text, file=standard_output())
    else:
        write(options.format, *tables.draws(result))


def run_overfitting(options: Namespace) -> None:
    write(options.format, *tables.curves(call(workspace_of(options), "overfitting", {})))
