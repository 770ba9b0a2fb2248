"""The operations of the Next word view."""

import math
from dataclasses import dataclass, replace

from wordglass.api.results import Derivation, Working, page_of, working_of
from wordglass.api.utf16 import Utf16
from wordglass.api.workspace import Workspace
from wordglass.ngrams.chain import Factor
from wordglass.ngrams.model import TRIGRAM, LanguageModel
from wordglass.ngrams.smoothing import KNESER_NEY
from wordglass.ngrams.steps import quoted
from wordglass.ngrams.suggestions import Suggestion
from wordglass.ngrams.vocabulary import END_LABEL


@dataclass(frozen=True, kw_only=True)
class LanguageModelParameters:
    order: int = TRIGRAM
    smoothing: str = KNESER_NEY

    def model(self, workspace: Workspace) -> LanguageModel:
        return workspace.kept(LanguageModel, workspace.corpus, self.order, self.smoothing)


@dataclass(frozen=True, kw_only=True)
class PromptParameters(LanguageModelParameters):
    after: str
    complete: bool = False
    """Whether a last word with no space after it may be half typed."""


@dataclass(frozen=True, kw_only=True)
class SuggestParameters(PromptParameters):
    count: int = 10


@dataclass(frozen=True)
class NextWords:
    suggestions: list[Suggestion]
    best: int | None
    """Which of them Tab accepts: the likeliest that is not the end of the sentence."""
    context: list[str]
    used: int
    """How many of the context's last words the probabilities rest on."""
    completing: str
    notes: list[str]


def suggest(workspace: Workspace, asked: SuggestParameters) -> NextWords:
    """Rank the words that may come next, each with the edit that accepts it."""
    found = asked.model(workspace).suggest(asked.after, asked.count, complete=asked.complete)
    offsets = Utf16(asked.after)
    ranked = [replace(each, keep=offsets.units(each.keep)) for each in found]
    best = next((rank for rank, each in enumerate(ranked) if not each.end), None)
    return NextWords(ranked, best, found.context, found.used, found.completing, found.notes)


@dataclass(frozen=True, kw_only=True)
class SuggestionCell(PromptParameters):
    word: str = ""
    end: bool = False
    """Whether the end of the sentence is meant, whatever `word` says."""


def working(workspace: Workspace, cell: SuggestionCell) -> Working:
    """Show how one suggestion's probability is worked out."""
    model, word = cell.model(workspace), None if cell.end else cell.word
    context = model.context(cell.after, complete=cell.complete)
    derivation = Derivation(model.smoothing.label, model.working_in(context, word))
    after = f" after {quoted(context.words)}" if context.words else ""
    title = f"Probability of {quoted([word or END_LABEL])}{after}"
    return working_of(workspace, "suggest.working", cell, title, derivation, word=word or "")


@dataclass(frozen=True, kw_only=True)
class PerplexityParameters(LanguageModelParameters):
    of: str
    start: int = 0
    count: int = 200


@dataclass(frozen=True)
class Perplexity:
    """JSON has no infinity, so both numbers are none when the probability is 0."""

    perplexity: float | None
    log2_probability: float | None
    total: int
    start: int
    factors: list[Factor]
    notes: list[str]


def perplexity(workspace: Workspace, asked: PerplexityParameters) -> Perplexity:
    """Score a text, and give a page of the factors of its probability."""
    chain = asked.model(workspace).chain(asked.of)
    page = page_of(len(chain), asked.start, asked.count)
    possible = math.isfinite(chain.log2_probability)
    return Perplexity(
        chain.perplexity if possible else None,
        chain.log2_probability if possible else None,
        len(chain),
        page.start,
        list(map(chain.factor, page)),
        chain.notes(),
    )
