"""`wordglass suggest` and `wordglass perplexity`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from wordglass.api import call
from wordglass.cli.options import AddCommand, add_corpus_options, workspace_of
from wordglass.cli.output import WRITERS, warn, write
from wordglass.ngrams.model import TRIGRAM
from wordglass.ngrams.smoothing import KNESER_NEY, SMOOTHINGS


def register(add_command: AddCommand) -> None:
    parser = add_command("suggest", help="rank the words that may come next")
    parser.add_argument("--after", required=True, metavar="TEXT", help="the sentence so far")
    parser.add_argument("--top", type=int, default=10, metavar="N", help="how many (default: 10)")
    _add_model_options(parser)
    parser.set_defaults(run=run_suggest)

    parser = add_command("perplexity", help="measure how much a text surprises a language model")
    parser.add_argument("--of", required=True, metavar="TEXT", help="the text to score")
    _add_model_options(parser)
    parser.set_defaults(run=run_perplexity)


def _add_model_options(parser: ArgumentParser) -> None:
    add_corpus_options(parser, list(WRITERS))
    group = parser.add_argument_group("language model, which ignores stop words and word forms")
    group.add_argument("--order", type=int, default=TRIGRAM, metavar="N", help="words in an n-gram")
    group.add_argument("--smoothing", choices=SMOOTHINGS, default=KNESER_NEY)


def _ask(options: Namespace, operation: str, **parameters: object) -> Any:
    model = {"order": options.order, "smoothing": options.smoothing}
    result = call(workspace_of(options), operation, model | parameters)
    warn(result.notes)
    return result


def run_suggest(options: Namespace) -> None:
    result = _ask(options, "suggest", after=options.after, count=options.top)
    rows = ((each.word, each.probability) for each in result.suggestions)
    write(options.format, ("word", "probability"), rows)


def run_perplexity(options: Namespace) -> None:
    result = _ask(options, "perplexity", of=options.of, count=0)
    # Infinity is written as text, because JSON has no such number.
    write(options.format, ("perplexity",), [(result.perplexity or "inf",)])
