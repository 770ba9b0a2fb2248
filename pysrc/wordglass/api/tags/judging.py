"""The operations that judge a tagger against gold text."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from wordglass.api.results import Derivation, Working, page_of, working_of
from wordglass.api.tags.taggers import BASELINE, TAGGERS, TaggerParameters
from wordglass.api.workspace import Workspace
from wordglass.languages import language_of
from wordglass.tagging.judging import GROUPS, Judgement
from wordglass.tagging.treebank import read_tagged

CONTEXT_WORDS = 30


@dataclass(frozen=True, kw_only=True)
class GoldParameters(TaggerParameters):
    gold: str
    """Text with its right tags, as word/TAG or CoNLL-U."""

    def judgement(self, workspace: Workspace, model: str | None = None) -> Judgement:
        choice = {name: getattr(self, name) for name in TaggerParameters.__dataclass_fields__}
        tagger = replace(TaggerParameters(**choice), model=model or self.model)
        return _judged(tagger, self.gold, workspace.corpus.lang)


# Neither depends on the documents, so both outlive every edit.
@lru_cache(maxsize=len(TAGGERS))
def _judged(tagger: TaggerParameters, gold: str, lang: str) -> Judgement:
    return Judgement(tagger.tagger(language_of(lang)), _read("The gold text", gold, lang))


_read = lru_cache(maxsize=1)(read_tagged)


@dataclass(frozen=True)
class Accuracies:
    model: str
    values: dict[str, float | None]
    """On all, known and unknown words. None where there are no such words."""


@dataclass(frozen=True)
class TagScores:
    tag: str
    words: int
    precision: float
    recall: float
    f: float


@dataclass(frozen=True)
class Verdict:
    words: int
    accuracies: list[Accuracies]
    """The tagger's, and the baseline's."""
    scores: list[TagScores]
    confusion: list[list[int]]
    """A row for each right tag and a column for each tag given, in the order of `scores`."""
    notes: list[str]


def judge(workspace: Workspace, asked: GoldParameters) -> Verdict:
    """Score a tagger on gold text, whose own words it is given."""

    def accuracies(model: str) -> Accuracies:
        steps = {group: asked.judgement(workspace, model).accuracy(group) for group in GROUPS}
        return Accuracies(
            model, {g: s.value if s.inputs[1].value else None for g, s in steps.items()}
        )

    judged = asked.judgement(workspace)
    return Verdict(
        len(judged.wanted),
        list(map(accuracies, dict.fromkeys([asked.model, BASELINE]))),
        [TagScores(*row) for row in judged.rows()],
        judged.confusion.tolist(),
        judged.notes(),
    )


@dataclass(frozen=True, kw_only=True)
class ScoreCell(GoldParameters):
    score: str
    """A tag's `precision`, `recall` or `f`; with none, accuracy on `all`, `known` or `unknown`."""
    tag: str | None = None


def score_working(workspace: Workspace, cell: ScoreCell) -> Working:
    judged = cell.judgement(workspace)
    step = judged.accuracy(cell.score) if cell.tag is None else judged.working(cell.tag, cell.score)
    title = step.name if cell.tag is None else f"{cell.score.capitalize()} for {cell.tag}"
    derivation = Derivation(TAGGERS[cell.model], step)
    return working_of(workspace, "tags.score", cell, title, derivation)


@dataclass(frozen=True, kw_only=True)
class ConfusionCell(GoldParameters):
    wanted: str
    found: str
    start: int = 0
    count: int = 10


@dataclass(frozen=True)
class WordInSentence:
    sentence: int
    before: str
    word: str
    after: str
    known: bool


@dataclass(frozen=True)
class Confused:
    total: int
    start: int
    words: list[WordInSentence]


def confused(workspace: Workspace, cell: ConfusionCell) -> Confused:
    """List the words of one cell of the confusion matrix, in their sentences."""
    judged = cell.judgement(workspace)
    positions, words = judged.words_in(cell.wanted, cell.found), judged.gold.words
    page, bounds = page_of(len(positions), cell.start, cell.count), words.sentence_bounds

    def in_sentence(position: int) -> WordInSentence:
        sentence = int(np.searchsorted(bounds, position, side="right")) - 1
        start = max(bounds[sentence], position - CONTEXT_WORDS)
        end = min(bounds[sentence + 1], position + 1 + CONTEXT_WORDS)
        stretches = slice(start, position), slice(position, position + 1), slice(position + 1, end)
        before, word, after = (" ".join(words.forms(stretch)) for stretch in stretches)
        return WordInSentence(sentence, before, word, after, bool(judged.known[position]))

    listed = positions[page.start : page.stop].tolist()
    return Confused(len(positions), page.start, list(map(in_sentence, listed)))
