"""`wordglass names`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from wordglass.api import Workspace
from wordglass.cli.options import AddCommand, add_corpus_options, workspace_of
from wordglass.cli.output import standard_output, write
from wordglass.cli.sentences import pages_of
from wordglass.corpus import Corpus
from wordglass.extraction.names.found import HEADER, row_of
from wordglass.extraction.names.kinds import KINDS, LEARNT
from wordglass.tagging.imported import comments_in


def register(add_command: AddCommand) -> None:
    parser: ArgumentParser = add_command(
        "names",
        help="find people, organisations, places, dates, times, money and numbers",
        description="Text is read as typed, whatever the word settings. "
        "Annotated text keeps its sentences, tokens and comments.",
    )
    add_corpus_options(parser, ["table", "iob2", "json", "csv"])
    parser.add_argument(
        "--kind",
        action="append",
        type=str.upper,
        choices=KINDS,
        help="may be repeated (default: all; in annotated text, PER, ORG, LOC and its own)",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    workspace = workspace_of(options)
    kinds = options.kind or _usual_kinds(workspace.corpus)
    if options.format == "iob2":
        standard_output().writelines(_iob2(workspace, kinds))
    else:
        pages = pages_of(workspace, "extract.name_list", kinds=kinds)
        write(options.format, HEADER, [row_of(name) for page in pages for name in page.names])


def _usual_kinds(corpus: Corpus) -> list[str]:
    """Annotated text is scored against its own marks, where a date would count as a mistake."""
    marked = {kind for each in corpus.imported.values() for _, _, kind in each.names}
    return [kind for kind in KINDS if not corpus.imported or kind in LEARNT or kind in marked]


def _iob2(workspace: Workspace, kinds: list[str]) -> Iterator[str]:
    for result in pages_of(workspace, "extract.name_marks", kinds=kinds):
        comments = comments_in(workspace.corpus, result.page.numbers)
        for number, words in enumerate(result.sentences, result.page.start):
            for key, value in comments.get(number, {}).items():
                # An empty `text` stands for the words with spaces between them.
                said = (
                    " ".join(word for word, _ in words) if (key, value) == ("text", "") else value
                )
                yield f"# {key}\n" if said is None else f"# {key} = {said}\n"
            yield (
                "".join(f"{n}\t{word}\t{mark}\n" for n, (word, mark) in enumerate(words, 1)) + "\n"
            )
