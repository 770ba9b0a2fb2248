"""Operations on frequency lists and keywords."""

OPERATIONS = {
    "words": "lists.frequency_list",
    "words.sides": "lists.sides",
    "words.keywords": "contrasts.keywords",
    "words.zipf": "plots.zipf",
    "words.growth": "plots.growth",
    "words.dispersion": "plots.dispersion",
    "words.choices": "choices.choices",
    "words.working": "cells.working",
    "words.lines": "cells.lines",
}
