"""`wordglass tag`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from wordglass.api import Workspace, call
from wordglass.api.taggers import TAGGERS, TaggerParameters
from wordglass.cli.options import AddCommand, add_corpus_options, files_of
from wordglass.cli.output import standard_output, warn, write
from wordglass.corpus.reading import corpus_of, decode, read_bytes
from wordglass.errors import InputError
from wordglass.languages import language_of
from wordglass.tagging.models import DEFAULT_MODEL, HMM
from wordglass.tagging.notation import as_conllu, as_slashes
from wordglass.tagging.tagged import HEADER, Tagged, TaggedSentence, rows_of
from wordglass.tagging.transitions import HMM_ORDERS, TAG_SMOOTHINGS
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
    add_tagger_options(parser)
    parser.set_defaults(run=run)


def add_tagger_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", choices=TAGGERS, help=f"default: {DEFAULT_MODEL}, or with an HMM option, {HMM}"
    )
    group = parser.add_argument_group("the HMM")
    group.add_argument("--order", type=int, choices=list(map(int, HMM_ORDERS)))
    group.add_argument("--smoothing", choices=TAG_SMOOTHINGS)
    group.add_argument("--train", metavar="FILE", help="learn from this word/TAG or CoNLL-U text")


def chosen_tagger(options: Namespace) -> dict[str, Any]:
    training = options.train and decode(options.train, read_bytes(options.train))
    if options.train and not training.strip():
        raise InputError(f"“{options.train}” has no sentences.")
    given = {"order": options.order, "smoothing": options.smoothing, "training": training}
    given = {name: value for name, value in given.items() if value}
    if given and options.model == DEFAULT_MODEL:
        raise InputError("--order, --smoothing and --train are for the HMM, not the linear tagger.")
    return given | {"model": options.model or (HMM if given else DEFAULT_MODEL)}


def run(options: Namespace) -> None:
    FORMATS[options.format](_sentences(options))


def _sentences(options: Namespace) -> Iterator[Commented]:
    by_format = groupby(files_of(options), lambda file: file[0].lower().endswith(".conllu"))
    for is_treebank, files in by_format:
        yield from (_from_treebanks if is_treebank else _from_texts)(files, options)


def _from_texts(files: Iterable[tuple[str, bytes]], options: Namespace) -> Iterator[Commented]:
    workspace = Workspace(corpus_of(files, lang=options.lang, split=options.split))
    asked = {**chosen_tagger(options), "count": TOKENS_A_PAGE, "most_tokens": TOKENS_A_PAGE}
    start: int | None = 0
    warned: set[str] = set()
    while start is not None:
        page = call(workspace, "tags", asked | {"start": start})
        warn(note for note in page.notes if note not in warned)
        warned.update(page.notes)
        yield from ((sentence, {}) for sentence in page.sentences)
        start = page.next


def _from_treebanks(files: Iterable[tuple[str, bytes]], options: Namespace) -> Iterator[Commented]:
    tagger = TaggerParameters(**chosen_tagger(options)).tagger(language_of(options.lang))
    for name, data in files:
        treebank = read_treebank(name, decode(name, data), options.lang)
        tagged = Tagged(treebank.corpus, treebank.words, tagger)
        warn(tagged.notes())
        yield from zip(tagged.sentences(), treebank.comments, strict=True)
