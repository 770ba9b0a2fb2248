"""The operations that write text at random."""

from dataclasses import dataclass

from wordglass.api.next_word.suggest import LanguageModelParameters
from wordglass.api.results import Derivation, Working, working_of
from wordglass.api.workspace import Workspace
from wordglass.ngrams.chain import describe
from wordglass.ngrams.generation import WORDS, Draw, DrawCandidate, Generation
from wordglass.ngrams.vocabulary import END_LABEL


@dataclass(frozen=True, kw_only=True)
class GenerateParameters(LanguageModelParameters):
    after: str = ""
    words: int = WORDS
    seed: int = 1
    temperature: float = 1.0
    draw: int = 0
    """The draw to look into. One past the last is the last."""

    def generation(self, workspace: Workspace) -> tuple[Generation, int]:
        asked = self.model(workspace).mixture, self.after, self.words, self.seed, self.temperature
        generation = workspace.kept(Generation, *asked)
        return generation, max(min(self.draw, len(generation.draws) - 1), 0)


@dataclass(frozen=True)
class Generated:
    text: str
    opening: str
    """What comes before the first draw's gap."""
    draws: list[Draw]
    draw: int
    context: list[str]
    candidates: list[DrawCandidate]
    notes: list[str]


def generate(workspace: Workspace, asked: GenerateParameters) -> Generated:
    """Write a text, and give what one of its draws chose from."""
    made, draw = asked.generation(workspace)
    context, candidates = (
        (made.context(draw).words, made.candidates(draw)) if made.draws else ([], [])
    )
    opening = asked.after.rstrip()
    return Generated(made.text, opening, made.draws, draw, context, candidates, made.notes)


@dataclass(frozen=True, kw_only=True)
class DrawCell(GenerateParameters):
    word: str | None = None
    """None is the end of the sentence."""


def working(workspace: Workspace, cell: DrawCell) -> Working:
    """Show the chance that a word had in one draw."""
    model, word = cell.model(workspace), cell.word or END_LABEL
    made, draw = cell.generation(workspace)
    derivation = Derivation(model.smoothing.label, made.working(draw, model.id_of(cell.word), word))
    title = f"Draw {draw + 1}: the chance of {describe(word, made.context(draw).words)}"
    return working_of(workspace, "generate.working", cell, title, derivation, word=cell.word or "")
