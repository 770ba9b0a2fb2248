"""The tables that can be exported."""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import islice

from wordglass.api.exports import MOST_CELLS, Export, whole
from wordglass.api.tags import judging, lattice, listing, probabilities, sentences
from wordglass.api.tags.taggers import TaggerParameters
from wordglass.api.workspace import Workspace
from wordglass.tagging.tagged import HEADER
from wordglass.writing import Row, Table

PATHS_LISTED = 100
TOKENS_A_PAGE = 20_000


def _tagged(workspace: Workspace, asked: sentences.TagsParameters) -> Table:
    tagger = {each.name: getattr(asked, each.name) for each in fields(TaggerParameters)}
    wanted = listing.ListingParameters(**tagger, count=TOKENS_A_PAGE, most_tokens=TOKENS_A_PAGE)

    def rows() -> Iterator[Row]:
        start, total = 0, 1
        while start < total:
            listed = listing.listing(workspace, replace(wanted, start=start))
            yield from listed.rows
            start, total = listed.page.end, listed.page.total

    return HEADER, rows()


def _paths(workspace: Workspace, asked: lattice.LatticeParameters) -> Table:
    header, rows = whole(asked.lattice(workspace))
    return header, islice(rows, PATHS_LISTED)


def _transitions(workspace: Workspace, asked: probabilities.TransitionsParameters) -> Table:
    table = probabilities.transitions(workspace, asked)
    before = f"{table.first} " * (asked.order > 2)
    rows = zip(table.rows, table.values, strict=True)
    return ["after", *table.columns], ([before + tag, *values] for tag, values in rows)


def _emissions(workspace: Workspace, asked: probabilities.EmissionsParameters) -> Table:
    table = probabilities.emissions(workspace, replace(asked, row=0, rows=MOST_CELLS))
    rows = zip(table.words, table.values, strict=True)
    return ["word", *table.tags], ([word, *values] for word, values in rows)


def _confusion(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    judged = asked.judgement(workspace)
    rows = zip(judged.tags, judged.confusion.tolist(), strict=True)
    return ["right tag", *judged.tags], ([tag, *counts] for tag, counts in rows)


def _accuracies(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    return ("model", "words", "accuracy"), (
        (each.model, words, accuracy)
        for each in judging.judge(workspace, asked).accuracies
        for words, accuracy in each.values.items()
        if accuracy is not None
    )


TABLES = {
    "tags.words": Export("tags", "Every word’s tag", _tagged),
    "tags.paths": Export("tags.lattice", f"The best {PATHS_LISTED} paths", _paths),
    "tags.transitions": Export("tags.transitions", "Transitions", _transitions),
    "tags.emissions": Export("tags.emissions", "Emissions", _emissions),
    "tags.accuracy": Export("tags.judge", "Accuracy", _accuracies),
    "tags.tag-scores": Export(
        "tags.judge", "Each tag’s scores", lambda w, p: whole(p.judgement(w))
    ),
    "tags.confusion": Export("tags.judge", "The confusion matrix", _confusion),
}
