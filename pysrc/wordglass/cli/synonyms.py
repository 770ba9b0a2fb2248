"""The options that add synonyms to a query."""

from argparse import ArgumentParser, Namespace

from wordglass.reading.disk import read_text
from wordglass.search.synonyms import WEIGHT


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


def chosen_synonyms(options: Namespace) -> dict[str, object]:
    return {
        "wordnet": options.wordnet,
        "lists": "\n".join(map(read_text, options.synonyms)),
        "removed": options.without,
        "weight": options.synonym_weight,
    }
