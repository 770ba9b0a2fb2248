"""From the factors of a text's probability to its surprise and its perplexity."""

from collections.abc import Callable

import numpy as np

from wordglass.arrays import Floats
from wordglass.working import Formula, Step, breakdown


def surprise(probability: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return 0 - np.log2(probability)


SURPRISE = Formula("Surprise, in bits", surprise, r"-\log_2 $probability")
LOG_PROBABILITY = Formula("Log probability, to base 2", lambda bits: 0 - bits, "-$bits")
PERPLEXITY = Formula(
    "Perplexity", lambda bits, factors: np.exp2(bits / factors), r"2^{$bits / $factors}"
)


def bits_of(probabilities: Floats) -> float:
    """A sum of logarithms, since the product of a few hundred factors underflows."""
    return float(SURPRISE(probability=probabilities).sum())


def perplexity_of(probabilities: Floats) -> float:
    return float(PERPLEXITY(bits=bits_of(probabilities), factors=len(probabilities)))


def bits_working(probabilities: Floats, word: Callable[[int], str], symbol: str = "B") -> Step:
    """No factor may be 0."""
    columns = {"P_i": probabilities, r"{-\log_2 P_i}": SURPRISE(probability=probabilities)}
    return Step(
        "Surprise of all the words, in bits",
        symbol,
        bits_of(probabilities),
        r"\sum_i -\log_2 P_i",
        breakdown=breakdown("Word", word, columns),
    )


def perplexity_working(probabilities: Floats, word: Callable[[int], str]) -> Step:
    factors = Step("Tokens and sentence ends", "n", len(probabilities))
    bits = bits_working(probabilities, word)
    return PERPLEXITY.step(PERPLEXITY.label, r"\mathit{PP}", bits=bits, factors=factors)
