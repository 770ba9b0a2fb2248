"""The commands of the language models, from `wordglass suggest` to `wordglass overfitting`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from wordglass.api import Workspace, call
from wordglass.cli.options import AddCommand, add_corpus_options, word_settings_of, workspace_of
from wordglass.cli.output import WRITERS, standard_output, warn, write
from wordglass.corpus import Corpus
from wordglass.display import Cell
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
        workspace = Workspace(Corpus((), options.lang, words=word_settings_of(options)))
    result = call(workspace, operation, recipe | parameters)
    warn(result.notes)
    return result


def _number(value: float | None) -> Cell:
    """Infinity is written as text, because JSON has no such number."""
    return "inf" if value is None else value


def run_suggest(options: Namespace) -> None:
    asked = {"after": options.after, "count": options.top, "complete": options.complete}
    result = _ask(options, "suggest", **asked)
    columns = 3 if options.format == "table" else 2
    rows = ((each.word, each.probability, each.origin)[:columns] for each in result.suggestions)
    write(options.format, ("word", result.quantity, "from")[:columns], rows)


def run_perplexity(options: Namespace) -> None:
    result = _ask(options, "perplexity", of=options.of, count=ALL if options.factors else 0)
    if not options.factors:
        write(options.format, ("perplexity",), [(_number(result.perplexity),)])
        return
    rows = (
        (f.word, " ".join(f.context), f.probability, _number(f.surprise)) for f in result.factors
    )
    write(options.format, ("word", "after", result.quantity, "surprise"), rows)


def run_guess(options: Namespace) -> None:
    result = _ask(options, "guesses", of=options.of, count=ALL)
    rows = (
        (g.factor.word, g.rank or "", g.factor.probability, " ".join(w.word for w in g.likelier))
        for g in result.guesses
    )
    write(options.format, ("word", "rank", result.quantity, "likelier"), rows)


def run_prefer(options: Namespace) -> None:
    first, second = options.between
    result = _ask(options, "compare", first=first, second=second, count=ALL)
    header = "first", "second", "prefers", "bits"

    def row(stretch: Any, *texts: str) -> tuple[Cell, ...]:
        prefers = "neither" if stretch.prefers is None else header[stretch.prefers]
        return *texts, prefers, _number(stretch.bits)

    def words(side: int, bounds: tuple[int, int]) -> str:
        return " ".join(factor.word for factor in result.sides[side].factors[slice(*bounds)])

    rows = [row(each, words(0, each.first), words(1, each.second)) for each in result.stretches]
    write(options.format, header, [*rows, row(result.whole, first, second)])


def run_generate(options: Namespace) -> None:
    asked = {name: vars(options)[name] for name in ("after", "words", "seed", "temperature")}
    result = _ask(options, "generate", **asked)
    if options.format == "text":
        print(result.text, file=standard_output())
        return
    rows = ((each.word, each.chance, each.number) for each in result.draws)
    write(options.format, ("word", "chance", "random number"), rows)


def run_overfitting(options: Namespace) -> None:
    rows = (
        (curve.smoothing, order, *map(_number, pair))
        for curve in call(workspace_of(options), "overfitting", {}).curves
        for order, pair in enumerate(zip(curve.held_back, curve.learned, strict=True), 1)
    )
    write(options.format, ("smoothing", "order", "held back", "learned"), rows)
