"""Dates, times, money and numbers, by rule.

Each word is replaced by one letter for its class, and the rules are regular expressions over those.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import numpy as np

from wordglass.arrays import Ints, gather
from wordglass.corpus import Tokens
from wordglass.corpus.spellings import DIGIT, spellings_of
from wordglass.extraction.names.kinds import Spans
from wordglass.working import Step

OTHER, EDGE = "_", "\n"
WORDS = {
    "M": "january february april june july august september october november december",
    "V": "march may",  # These are verbs too.
    "m": "jan feb mar apr jun jul aug sep sept oct nov dec jan. feb. mar. apr. jun. jul. aug. sep. "
    "sept. oct. nov. dec.",
    "W": "monday tuesday wednesday thursday friday saturday sunday",
    "R": "yesterday today tomorrow",
    "r": "tonight noon midday midnight",
    "P": "morning afternoon evening night",
    "U": "week weekend month year",
    "u": "days weeks months years",
    "L": "last next this",
    "A": "ago",
    "a": "am pm a.m. p.m. a.m p.m o'clock",
    "z": "gmt utc est edt cst cdt pst pdt cet bst",
    "w": "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety",
    "1": "one",
    "S": "hundred thousand million billion trillion dozen",
    "s": "k m bn",
    "$": "$ £ € ¥ ₹ us$ usd eur gbp",
    "C": "dollar dollars cent cents euro euros pence pounds yen yuan pesos rupees francs colones",
    "%": "% percent",
    "i": "in since until by from during before after early late mid",
    "o": "of",
    "e": "the no any every each which that",
    "&": "and",
    ",": ",",
    "-": "- –",
}
AS_SPELT = {"may": OTHER, "US": "Q"}
FIGURES = {
    "D": r"\d{4}-\d\d-\d\d|\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d\d){1,2}",
    "T": r"(?:[01]?\d|2[0-4]):[0-5]\d(?::[0-5]\d)?",
    "E": r"(?:1\d|20)\d0'?s",
    "O": r"(?:[12]?\d|3[01])(?:st|nd|rd|th)",
    "d": r"0?[1-9]|[12]\d|3[01]",
    "y": r"\d\d",
    "Y": r"(?:1\d|20)\d\d",
    "n": r"[-−+]?\.?\d+(?:[.,/]\d+)*",
}
"""The first that fits is a word's class: `d` could be a day, and `y` or `Y` a year."""

_NUMBER = "(?:[dyYn]S*|[w1S](?:S|(?<=S)&?[w1]|(?<=w)-?[w1]){0,12})"
_MONTH, _DAY = "[MVm]", "[dO]"


@dataclass(frozen=True)
class Rule:
    kind: str
    label: str
    pattern: str
    is_sure: bool = True
    """If not, it gives way to the model: June may be a person, and 4 part of Channel 4."""


RULES = (
    Rule("MONEY", "a currency sign and an amount", rf"Q?\${_NUMBER}s?"),
    Rule("MONEY", "an amount and a currency", rf"{_NUMBER}s?(?:C|\$(?![dyYn]))"),
    Rule("TIME", "a time of day", "(?:Ta?|[dw1n]a)z?|[Yn]z"),
    Rule("DATE", "a date in figures", "D"),
    Rule("DATE", "a day, a month and a year", f"(?:W,?)?{_DAY}[o-]?{_MONTH}(?:[,-]?Y|-?[dy])"),
    Rule("DATE", "a month and a day", f"(?:W,?)?{_MONTH}{_DAY}(?:-{_DAY})?(?:,?Y)?"),
    Rule("DATE", "a day and a month", f"(?:W,?)?{_DAY}o?{_MONTH}"),
    Rule("DATE", "a month and a year", f"{_MONTH}[o,]?Y"),
    Rule("DATE", "some time ago", f"{_NUMBER}[Uu]A"),
    Rule("TIME", "a part of a day", "[LRW]P|r", is_sure=False),
    Rule("DATE", "a day or a period, counted from now", "L[WUM]|R", is_sure=False),
    Rule("DATE", "a day of the week", "W", is_sure=False),
    Rule("DATE", "a month", "M|(?<=[ioL])V", is_sure=False),
    Rule("DATE", "a year or a decade", "(?<=[io])Y(?:-[Ydy])?(?![Su%])|Y-Y|E", is_sure=False),
    Rule("NUMBER", "a number", f"(?!(?<=[eL])1){_NUMBER}%?", is_sure=False),
)
FIGURES_ONLY = Rule("NUMBER", "a number in figures", "[dyYn]", is_sure=False)


@cache
def _classes() -> dict[str, str]:
    return {word: letter for letter, words in WORDS.items() for word in words.split()}


@cache
def _scanner(patterns: tuple[str, ...]) -> re.Pattern[str]:
    # Most words are of no class, and the look-ahead passes over them without trying each rule.
    return re.compile(f"(?=[^{OTHER}ieo&,-])(?:{'|'.join(f'({each})' for each in patterns)})")


_figures = re.compile(
    "|".join(f"(?P<{letter}>{pattern})" for letter, pattern in FIGURES.items())
).fullmatch


def _letters(vocabulary: list[str]) -> Ints:
    lower, class_of = "\n".join(vocabulary).lower().split("\n"), _classes().get
    letters = list(map(AS_SPELT.get, vocabulary, map(class_of, lower, repeat(OTHER))))
    for row in np.flatnonzero(spellings_of(lower).have(DIGIT)).tolist():
        if match := _figures(lower[row]):
            letters[row] = match.lastgroup or OTHER
    return np.frombuffer("".join(letters).encode(), np.uint8)


def ruled_spans(rules: tuple[Rule, ...], words: Tokens, sentence_bounds: Ints) -> Spans:
    """At each word the first rule that fits is taken. The ids are places in `rules`."""
    letters = np.insert(gather(_letters(words.vocabulary), words.ids), sentence_bounds, ord(EDGE))
    matches = _scanner(tuple(rule.pattern for rule in rules)).finditer(letters.tobytes().decode())
    rows = [(*match.span(), match.lastindex) for match in matches]
    starts, ends, groups = np.array(rows, np.intp).reshape(-1, 3).T
    edges = np.searchsorted(sentence_bounds + np.arange(len(sentence_bounds)), starts)
    return Spans(starts - edges, ends - edges, groups - 1)


def rule_working(rule: Rule, size: int, text: str) -> Step:
    note = f"The rule for {rule.label} found “{text}”. Rules give no points: they fit or do not."
    return Step(f"Words that fit the rule for {rule.label}", r"\text{words}", size, note=note)
