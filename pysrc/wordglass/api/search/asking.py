"""What every operation of the Search view is told: how to index, and how to rank."""

from dataclasses import dataclass, field
from time import monotonic

from wordglass.api import door
from wordglass.api.workspace import Workspace
from wordglass.corpus import Corpus
from wordglass.search.analysis import Analysis, Vocabulary
from wordglass.search.bm25 import K1, B
from wordglass.search.engine import Engine
from wordglass.search.marks import Mark, grades_of
from wordglass.search.ranking import Ranking
from wordglass.search.synonyms import Synonyms


class _Indexing:
    def __init__(self, corpus: Corpus, analysis: Analysis) -> None:
        self.vocabulary = Vocabulary(corpus, analysis)
        self.engine: Engine | None = None


@dataclass(frozen=True)
class IndexParameters:
    form: str | None = None
    fold: bool = True
    hyphens: bool = True

    def engine(self, workspace: Workspace) -> Engine:
        analysis = Analysis(self.form, self.fold, self.hyphens)
        indexing = workspace.kept(_Indexing, workspace.corpus, analysis)
        if indexing.engine is None:
            # Reading the text may have used up the slice. To stop now, with little left to do,
            # would put the hits behind every other request.
            workspace.deadline = max(workspace.deadline, monotonic() + door.SECONDS_A_SLICE)
            workspace.advance(indexing.vocabulary.prepare())
            indexing.engine = Engine(indexing.vocabulary)
        return indexing.engine


@dataclass(frozen=True)
class SearchParameters(IndexParameters):
    query: str = ""
    like: int | None = None
    """A document to find more like, in place of the query."""
    model: str = "bm25"
    k1: float = K1
    b: float = B
    syntax: str = "auto"
    keep_stop_words: bool = False
    synonyms: Synonyms | None = None
    feedback: str = "none"
    marks: list[Mark] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    """Terms that feedback is not to add."""

    def ranking(
        self, workspace: Workspace, query: str | None = None, model: str | None = None
    ) -> Ranking:
        """Rank by these settings, perhaps for another query or by another model."""
        engine, model = self.engine(workspace), model or self.model
        if query is None and self.like is not None:
            return engine.more_like(self.like, model, k1=self.k1, b=self.b, removed=self.removed)
        grades = grades_of(workspace.corpus, self.marks) if self.feedback == "marked" else {}
        return engine.search(
            self.query if query is None else query,
            model,
            k1=self.k1,
            b=self.b,
            syntax=self.syntax,
            keep_stop_words=self.keep_stop_words,
            synonyms=self.synonyms,
            feedback=self.feedback,
            relevant=[document for document, grade in grades.items() if grade > 0],
            irrelevant=[document for document, grade in grades.items() if grade <= 0],
            removed=self.removed,
        )
