"""“Did you mean”, and the candidates and edit-distance table behind it."""

from dataclasses import dataclass

from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.search.asking import IndexParameters
from wordglass.api.workspace import Workspace
from wordglass.corpus.characters import normalise
from wordglass.search.spelling.corrections import Corrections
from wordglass.search.spelling.costs import COSTS
from wordglass.search.spelling.distance import EditTable, Move, edit_distance
from wordglass.search.spelling.letters import habits_of
from wordglass.search.spelling.queries import Respelling, did_you_mean, unknown_words
from wordglass.search.spelling.speller import Speller

CANDIDATES_SHOWN = 5


@dataclass(frozen=True)
class RespellParameters(IndexParameters):
    query: str = ""


def query(workspace: Workspace, asked: RespellParameters) -> Respelling:
    index = asked.engine(workspace).index
    # Most queries need no speller, and so no word list has to be loaded.
    if unknown_words(index, asked.query):
        speller = workspace.kept(Speller, workspace.corpus)
        if respelling := did_you_mean(index, asked.query, speller):
            return respelling
    return Respelling(asked.query, {}, [asked.query])


@dataclass(frozen=True)
class SpellingParameters:
    typed: str = ""
    """By default, an example in the documents' language."""
    word: str = ""
    """The other word of the table. By default, the best correction."""
    costs: str = "spelling"

    def corrections(self, workspace: Workspace) -> Corrections:
        typed = self.typed.strip() or habits_of(workspace.corpus.language).example
        return workspace.kept(Speller, workspace.corpus).corrections(typed)

    def table(self, workspace: Workspace) -> EditTable:
        typed, word = (normalise(each).strip().lower() for each in (self.typed, self.word))
        # Two given words need no word list, which a browser would have to load.
        if not (typed and word):
            ranked = self.corrections(workspace)
            typed = ranked.typed
            word = word or next((each for each in ranked.words if each != typed), typed)
        return edit_distance(typed, word, self.costs, workspace.corpus.lang)


@dataclass(frozen=True)
class SpellingCandidate:
    word: str
    distance: float
    sounds_alike: bool
    count: int
    score: float


@dataclass(frozen=True)
class SpeltWord:
    typed: str
    word: str
    candidates: list[SpellingCandidate]
    letters: list[list[str]]
    """Those that head the rows, and the columns."""
    values: list[list[float]]
    path: list[Move]
    costs: dict[str, float]


def word(workspace: Workspace, asked: SpellingParameters) -> SpeltWord:
    ranked, table = asked.corrections(workspace), asked.table(workspace)
    columns = (ranked.distances, ranked.sounds, ranked.counts, ranked.scores)
    first = (column[:CANDIDATES_SHOWN].tolist() for column in columns)
    candidates = list(map(SpellingCandidate, ranked.words, *first))
    letters = [list(table.typed), list(table.word)]
    values = table.values.tolist()
    costs = COSTS[asked.costs].listed()
    return SpeltWord(table.typed, table.word, candidates, letters, values, table.path(), costs)


def score_working(workspace: Workspace, cell: SpellingParameters) -> Working:
    ranked = cell.corrections(workspace)
    step = ranked.working(cell.word)
    title = f"Score of “{cell.word}” as a correction of “{ranked.typed}”"
    return working_of(
        workspace, "spelling.score", cell, title, Derivation("", step), word=cell.word
    )


@dataclass(frozen=True)
class EditCell(SpellingParameters):
    row: int = 0
    column: int = 0


def cell_working(workspace: Workspace, cell: EditCell) -> Working:
    step = cell.table(workspace).working(cell.row, cell.column)
    title = f"Edit distance {step.name[0].lower()}{step.name[1:]}"
    return working_of(workspace, "spelling.cell", cell, title, Derivation("", step))
