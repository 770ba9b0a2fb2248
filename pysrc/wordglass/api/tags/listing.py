"""Many tagged sentences at a time, as the rows of a table or in a notation."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordglass.api.sentence_pages import SentencePage, SentencesWanted, sentence_page
from wordglass.api.tags.taggers import TaggerParameters
from wordglass.api.workspace import Workspace
from wordglass.errors import choose
from wordglass.tagging.notation import NOTATIONS
from wordglass.tagging.tagged import tag


@dataclass(frozen=True)
class ListingParameters(TaggerParameters, SentencesWanted):
    notation: str | None = None
    """With one, a row is a sentence in that notation. Without, it is a word."""


@dataclass(frozen=True)
class TagListing:
    page: SentencePage
    rows: Sequence[Sequence[str | float]]
    notes: list[str]


def listing(workspace: Workspace, asked: ListingParameters) -> TagListing:
    """Tag one page of sentences, and write it out."""
    corpus, page = workspace.corpus, sentence_page(workspace, asked)
    tagged = tag(corpus, asked.tagger_in(corpus), sentences=page.numbers)
    rows = tagged.rows()
    if asked.notation is not None:
        rows = zip(choose(NOTATIONS, asked.notation, "notation")(tagged))
    return TagListing(page, list(rows), tagged.notes())
