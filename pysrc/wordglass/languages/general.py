"""How common each word is in the language at large. `tools/train/general.py` makes the lists."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from wordglass.arrays import Floats, Mask, unpacked
from wordglass.languages import Language

FILE = "general.npz"


@dataclass(frozen=True, eq=False)
class GeneralWords:
    words: list[str]
    """In lower case and sorted, and cut as the tokenizer cuts them. There are no numbers."""
    frequencies: Floats
    """Each word's share of all running words, to within about 1%."""
    in_dictionary: Mask
    """False for most names, slang and common misspellings."""


@cache
def general_words(language: Language) -> GeneralWords:
    with np.load(language.model_file(FILE)) as file:
        frequencies = 10.0 ** (file["centibels"] / -100)
        return GeneralWords(unpacked(file["words"]), frequencies, file["in_dictionary"])
