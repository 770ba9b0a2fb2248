"""The commands of the language models, from `wordglass suggest` to `wordglass overfitting`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from wordglass.api import Workspace, call
from wordglass.api.exports import table_of, whole
from wordglass.api.next_word.suggest import LanguageModelParameters
from wordglass.api.next_word.tables import as_written
from wordglass.cli.options import AddCommand, add_corpus_options, word_settings_of, workspace_of
from wordglass.cli.output import WRITERS, standard_output, warn, write
from wordglass.corpus import Corpus
from wordglass.corpus.splitting import AUTO
from wordglass.errors import InputError
from wordglass.ngrams.generation import WORDS
from wordglass.ngrams.model import LanguageModel
from wordglass.ngrams.recipe import DOCUMENTS, KEYBOARD, LEARN_FROM, MODEL_PRESETS
from wordglass.ngrams.smoothing import SMOOTHINGS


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


def _recipe(options: Namespace) -> tuple[Workspace, dict[str, Any]]:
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
    return workspace, recipe


def _model(options: Namespace) -> LanguageModel:
    workspace, recipe = _recipe(options)
    return LanguageModelParameters(**recipe).model(workspace)


def run_suggest(options: Namespace) -> None:
    found = _model(options).suggest(options.after, options.top, complete=options.complete)
    warn(found.notes)
    columns = 3 if options.format == "table" else 2
    write(options.format, found.header()[:columns], (row[:columns] for row in found.rows()))


def run_perplexity(options: Namespace) -> None:
    chain = _model(options).chain(options.of)
    warn(chain.notes())
    if options.factors:
        write(options.format, *whole(chain))
    else:
        write(options.format, ("perplexity",), [as_written([chain.perplexity])])


def run_guess(options: Namespace) -> None:
    guesses = _model(options).guesses(options.of)
    warn(guesses.chain.notes())
    write(options.format, *whole(guesses))


def run_prefer(options: Namespace) -> None:
    workspace, asked = _recipe(options)
    asked["first"], asked["second"] = options.between
    warn(call(workspace, "compare", asked | {"count": 0}).notes)
    write(options.format, *table_of(workspace, "next_word.preferences", asked))


def run_generate(options: Namespace) -> None:
    workspace, asked = _recipe(options)
    asked |= {name: vars(options)[name] for name in ("after", "words", "seed", "temperature")}
    result = call(workspace, "generate", asked)
    warn(result.notes)
    if options.format == "text":
        print(result.text, file=standard_output())
    else:
        write(options.format, *table_of(workspace, "next_word.draws", asked))


def run_overfitting(options: Namespace) -> None:
    write(options.format, *table_of(workspace_of(options), "next_word.curves", {}))
