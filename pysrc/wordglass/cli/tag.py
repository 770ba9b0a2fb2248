"""`wordglass tag`."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby

from wordglass.api import Workspace, call
from wordglass.cli.options import AddCommand, add_corpus_options, files_of
from wordglass.cli.output import standard_output, warn, write
from wordglass.corpus.reading import corpus_of, decode
from wordglass.tagging.models import DEFAULT_MODEL, MODELS, tagger_of
from wordglass.tagging.notation import as_conllu, as_slashes
from wordglass.tagging.tagged import HEADER, Tagged, TaggedSentence, rows_of
from wordglass.tagging.treebank import read_treebank

Commented = tuple[TaggedSentence, Mapping[str, str | None]]
TOKENS_A_PAGE = 100_000


def _table(sentences: Iterable[Commented]) -> None:
    write("table", HEADER, (row for sentence, _ in sentences for row in rows_of(sentence)))


def _conllu(sentences: Iterable[Commented]) -> None:
    out = standard_output()
    for number, (sentence, comments) in enumerate(sentences, 1):
        named = comments if "sent_id" in comments else {**comments, "sent_id": str(number)}
        print(as_conllu(sentence, named), file=out)


def _slash(sentences: Iterable[Commented]) -> None:
    out = standard_output()
    for sentence, _ in sentences:
        print(as_slashes(sentence), file=out)


FORMATS: dict[str, Callable[[Iterable[Commented]], None]] = {
    "table": _table,
    "conllu": _conllu,
    "slash": _slash,
}


def register(add_command: AddCommand) -> None:
    parser = add_command(
        "tag",
        help="give each word its part of speech",
        description="Text is read as typed, whatever the word settings. "
        "A .conllu file keeps its sentences, tokens and comments.",
    )
    add_corpus_options(parser, list(FORMATS))
    parser.add_argument("--model", choices=MODELS, default=DEFAULT_MODEL)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    FORMATS[options.format](_sentences(options))


def _sentences(options: Namespace) -> Iterator[Commented]:
    by_format = groupby(files_of(options), lambda file: file[0].lower().endswith(".conllu"))
    for is_treebank, files in by_format:
        yield from (_from_treebanks if is_treebank else _from_texts)(files, options)


def _from_texts(files: Iterable[tuple[str, bytes]], options: Namespace) -> Iterator[Commented]:
    workspace = Workspace(corpus_of(files, lang=options.lang, split=options.split))
    asked = {"model": options.model, "count": TOKENS_A_PAGE, "most_tokens": TOKENS_A_PAGE}
    start: int | None = 0
    warned: set[str] = set()
    while start is not None:
        page = call(workspace, "tags", asked | {"start": start})
        warn(note for note in page.notes if note not in warned)
        warned.update(page.notes)
        yield from ((sentence, {}) for sentence in page.sentences)
        start = page.next


def _from_treebanks(files: Iterable[tuple[str, bytes]], options: Namespace) -> Iterator[Commented]:
    for name, data in files:
        treebank = read_treebank(name, decode(name, data), options.lang)
        tagger = tagger_of(options.model, treebank.corpus.language)
        tagged = Tagged(treebank.corpus, treebank.words, tagger)
        warn(tagged.notes())
        yield from zip(tagged.sentences(), treebank.comments, strict=True)
