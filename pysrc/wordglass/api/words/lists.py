"""One frequency list, and several side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordglass.api.results import page_of
from wordglass.api.words.asking import WordsPage
from wordglass.api.workspace import Workspace
from wordglass.arrays import Ints
from wordglass.counting.frequencies import Frequencies
from wordglass.counting.side_by_side import Column, Entry, Lists


@dataclass(frozen=True)
class WordTotals:
    tokens: int
    types: int
    ttr: float
    hapaxes: int


def totals_of(counted: Frequencies) -> WordTotals:
    return WordTotals(counted.tokens, counted.types, counted.ttr, counted.hapaxes)


@dataclass(frozen=True, kw_only=True)
class FrequencyParameters(WordsPage):
    order: str = "count"
    find: str = ""

    def listed(self, workspace: Workspace) -> Ints:
        counted = self.frequencies(workspace)
        return workspace.kept(Frequencies.listed, counted, self.order, self.find, self.least)


@dataclass(frozen=True)
class FrequencyList:
    totals: WordTotals
    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]
    start: int
    total: int
    highest: int
    """The count of the commonest term."""
    notes: list[str]


def frequency_list(workspace: Workspace, asked: FrequencyParameters) -> FrequencyList:
    """Give a page of a frequency list."""
    counted, listed = asked.frequencies(workspace), asked.listed(workspace)
    page = page_of(len(listed), asked.start, asked.count)
    return FrequencyList(
        totals_of(counted),
        counted.header(),
        list(counted.rows(listed[page.start : page.stop])),
        page.start,
        len(listed),
        int(counted.counts[counted.order[0]]),
        counted.notes(),
    )


@dataclass(frozen=True, kw_only=True)
class SidesParameters(WordsPage):
    column: int = 0
    columns: int = 8


@dataclass(frozen=True)
class SideList:
    name: str
    group: int
    lang: str
    totals: WordTotals | None
    """None for the general list of the group's language."""
    length: int
    entries: list[Entry]


@dataclass(frozen=True)
class SideLists:
    columns: int
    column: int
    start: int
    lists: list[SideList]
    notes: list[str]


def sides(workspace: Workspace, asked: SidesParameters) -> SideLists:
    """Give a window on the lists that stand side by side."""
    lists = asked.lists(workspace)
    shown = page_of(lists.width, asked.column, asked.columns)
    page = page_of(asked.start + asked.count, asked.start, asked.count)
    columns = [lists.column(at) for at in shown]
    workspace.advance(lists.prepare([column.group for column in columns]))
    own = [_side(lists, column, page) for column in columns]
    return SideLists(lists.width, shown.start, page.start, own, lists.notes())


def _side(lists: Lists, column: Column, page: range) -> SideList:
    entries, length = lists.entries(column, page.start, page.stop)
    totals = None if column.is_general else totals_of(lists[column.group])
    lang = lists.language(column.group)
    return SideList(lists.name(column), column.group, lang, totals, length, entries)
