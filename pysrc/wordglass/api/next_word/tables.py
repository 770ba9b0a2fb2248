"""The results of the language models as plain tables, for the commands and for exports."""

from wordglass.api.exports import unpaged
from wordglass.api.next_word.chain import ChainForms, GuessingTable, Perplexity
from wordglass.api.next_word.comparison import SideBySide
from wordglass.api.next_word.generation import Generated
from wordglass.api.next_word.overfitting import Curves
from wordglass.api.next_word.suggest import NextWords
from wordglass.display import Cell
from wordglass.writing import Table


def number(value: float | None) -> Cell:
    """Infinity is written as text, because JSON has no such number."""
    return "inf" if value is None else value


def suggestions(result: NextWords) -> Table:
    rows = ((each.word, each.probability, each.origin) for each in result.suggestions)
    return ("word", result.quantity, "from"), rows


def factors(result: Perplexity) -> Table:
    rows = (
        (f.word, " ".join(f.context), f.probability, number(f.surprise)) for f in result.factors
    )
    return ("word", "after", result.quantity, "surprise"), rows


def forms(result: ChainForms) -> Table:
    header, _ = factors(result.forms[result.own])
    return ("form", *header), ((f.label, *row) for f in result.forms for row in factors(f)[1])


def guesses(result: GuessingTable) -> Table:
    rows = (
        (g.factor.word, g.rank or "", g.factor.probability, " ".join(w.word for w in g.likelier))
        for g in result.guesses
    )
    return ("word", "rank", result.quantity, "likelier"), rows


def preferences(result: SideBySide) -> Table:
    """The last row is for the whole of the two texts."""
    header = "first", "second", "prefers", "bits"

    def words(side: int, bounds: tuple[int, int]) -> str:
        return " ".join(factor.word for factor in result.sides[side].factors[slice(*bounds)])

    return header, (
        (
            words(0, each.first),
            words(1, each.second),
            "neither" if each.prefers is None else header[each.prefers],
            number(each.bits),
        )
        for each in [*result.stretches, result.whole]
    )


def draws(result: Generated) -> Table:
    return ("word", "chance", "random number"), ((d.word, d.chance, d.number) for d in result.draws)


def curves(result: Curves) -> Table:
    return ("smoothing", "order", "held back", "learned"), (
        (curve.smoothing, order, *map(number, pair))
        for curve in result.curves
        for order, pair in enumerate(zip(curve.held_back, curve.learned, strict=True), 1)
    )


TABLES = {
    "next_word.suggestions": unpaged("suggest", "Every next word", suggestions),
    "next_word.factors": unpaged("chain", "The factors", forms),
    "next_word.guesses": unpaged("guesses", "The guessing table", guesses),
    "next_word.preferences": unpaged("compare", "The comparison", preferences),
    "next_word.draws": unpaged("generate", "The draws", draws),
    "next_word.curves": unpaged("overfitting", "The perplexities", curves),
}
