"""The options that add synonyms to a query."""

from argparse import ArgumentParser, Namespace

from wordglass.cli.output import warn
from wordglass.reading.disk import read_text
from wordglass.search.synonyms import WEIGHT
from wordglass.search.thesaurus import thesaurus_in
from wordglass.search.wordnet import LANG


def add_synonym_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("synonyms")
    group.add_argument("--wordnet", action="store_true", help="add English synonyms from WordNet")
    group.add_argument(
        "--synonyms", action="append", default=[], metavar="FILE", help="a group of them a line"
    )
    group.add_argument(
        "--synonym-weight", type=float, default=WEIGHT, metavar="W", help="a typed word weighs 1"
    )
    group.add_argument(
        "--without", action="append", default=[], metavar="WORD", help="do not add this synonym"
    )


def chosen_synonyms(options: Namespace, lang: str) -> dict[str, object]:
    if options.wordnet and lang != LANG:
        warn(["WordNet adds synonyms to searches of English texts only."])
    lists = [read_text(path) for path in options.synonyms]
    for path, text in zip(options.synonyms, lists, strict=True):
        warn(f"{path}: {note}" for note in thesaurus_in(text).notes)
    return {
        "wordnet": options.wordnet,
        "lists": "\n".join(lists),
        "removed": options.without,
        "weight": options.synonym_weight,
    }
