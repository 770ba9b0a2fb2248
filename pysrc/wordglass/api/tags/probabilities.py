"""The HMM's tables of transitions and emissions."""

from dataclasses import dataclass

from wordglass.api.results import Derivation, Working, page_of, working_of
from wordglass.api.tags.taggers import HmmParameters
from wordglass.api.workspace import Workspace
from wordglass.errors import InputError, choose
from wordglass.tagging.tables import emissions_of, listed_words, transitions_after
from wordglass.tagging.transitions import END, START


@dataclass(frozen=True, kw_only=True)
class TransitionsParameters(HmmParameters):
    first: str = START
    """For a trigram model, the tag before that of each row. One that it lacks means the start."""

    def first_in(self, tags: list[str]) -> int:
        return tags.index(self.first) if self.first in tags else len(tags)


@dataclass(frozen=True)
class TransitionTable:
    first: str
    rows: list[str]
    columns: list[str]
    values: list[list[float]]


def transitions(workspace: Workspace, asked: TransitionsParameters) -> TransitionTable:
    """Give the probability of each column's tag after each row's."""
    model = asked.hmm(workspace.corpus.language)
    first = asked.first_in(model.tags)
    values = transitions_after(model, first)
    return TransitionTable(
        [*model.tags, START][first], [START, *model.tags], [*model.tags, END], values
    )


@dataclass(frozen=True, kw_only=True)
class TransitionCell(TransitionsParameters):
    previous: str
    tag: str


def _place(tags: list[str], tag: str) -> int:
    return choose({name: place for place, name in enumerate(tags)}, tag, "tag")


def transition_working(workspace: Workspace, cell: TransitionCell) -> Working:
    model = cell.hmm(workspace.corpus.language)
    previous, tag = (
        _place([*model.tags, START], cell.previous),
        _place([*model.tags, END], cell.tag),
    )
    step = model.transitions.working(cell.first_in(model.tags), previous, tag)
    return working_of(workspace, "tags.transition", cell, step.name, Derivation("", step))


@dataclass(frozen=True, kw_only=True)
class EmissionsParameters(HmmParameters):
    find: str = ""
    """Lists only the words that start with this, in any case."""
    by: str = ""
    """The tag whose commonest words come first. By default, the commonest of all do."""
    row: int = 0
    rows: int = 40


@dataclass(frozen=True)
class EmissionTable:
    total: int
    row: int
    words: list[str]
    tags: list[str]
    values: list[list[float]]


def emissions(workspace: Workspace, asked: EmissionsParameters) -> EmissionTable:
    """Give a window on P(word | tag), with the words of the training text as rows."""
    model = asked.hmm(workspace.corpus.language)
    listed = listed_words(model.emissions, asked.find, asked.by)
    page = page_of(len(listed), asked.row, asked.rows)
    words, values = emissions_of(model, listed[page.start : page.stop])
    return EmissionTable(len(listed), page.start, words, model.tags, values)


@dataclass(frozen=True, kw_only=True)
class EmissionCell(HmmParameters):
    word: str
    tag: str


def emission_working(workspace: Workspace, cell: EmissionCell) -> Working:
    model = cell.hmm(workspace.corpus.language)
    if not cell.word:
        raise InputError("Choose a word.")
    step = model.emissions.working(cell.word, False, _place(model.tags, cell.tag))
    return working_of(
        workspace, "tags.emission", cell, step.name, Derivation("", step), word=cell.word
    )
