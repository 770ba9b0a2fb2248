"""Cut one token into its syntactic words: `don't` is `do` and `n't`."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, compress, count, pairwise
from pathlib import Path

from wordglass import languages
from wordglass.corpus.abbreviations import with_capitals
from wordglass.corpus.spellings import spellings_of
from wordglass.languages import Language

# Addresses, telephone numbers and dates keep their hyphens.
_is_one_word = re.compile(r"www\.|.*(?:@|://)|(?:\d{3}-\d{4}|\d{5}-\d{4}|\d+(?:-\d+){2,})$").match
_measure = re.compile(r"(\d[\d.,:]*)([A-Za-z]+)").fullmatch


@dataclass(frozen=True)
class WordRules:
    cuts_at_hyphens: bool
    endings: tuple[str, ...]
    """Words that lean on the one before."""
    contractions: dict[str, list[int]]
    """Tokens that hold several words, and the lengths of those."""
    prefixes: frozenset[str]
    """What a hyphen joins to a word without making two of it: `non-human`."""
    units: frozenset[str]
    """Words that may be written against a number: `5pm`."""
    fusions: dict[str, list[str]]
    """Tokens that hold several words without spelling them out: `du` is `de` and `le`."""
    doubtful: frozenset[str]
    """The fusions that may also be one word, as `des` is in `des pommes`."""

    def cuts(self, types: list[str]) -> dict[int, list[str]]:
        """Give the words of each type that has several."""
        listed = with_capitals(frozenset({*self.contractions, *self.fusions}))
        numbers = spellings_of(types).others
        numbers += compress(count(), map(listed.__contains__, types))
        cuts = {number: self.cut(types[number]) for number in sorted(numbers)}
        return {number: words for number, words in cuts.items() if len(words) > 1}

    def cut(self, token: str) -> list[str]:
        """Give pieces that join up to the token, or the words of a fusion in the token's case."""
        if fused := self.fusions.get(token.lower()):
            if token.isupper():
                return list(map(str.upper, fused))
            return [fused[0].capitalize(), *fused[1:]] if token.istitle() else fused
        if not self.cuts_at_hyphens or "-" not in token.strip("-"):
            return self._without_hyphens(token)
        if _is_one_word(token):
            return [token]
        words: list[str] = []
        held = ""
        *leading, last = token.split("-")
        for piece in leading:
            if piece.lower() in self.prefixes:
                held += f"{piece}-"
            else:
                words += [*self._without_hyphens(held + piece), "-"]
                held = ""
        return list(filter(None, words + self._without_hyphens(held + last)))

    def _without_hyphens(self, token: str) -> list[str]:
        if sizes := self.contractions.get(token.lower()):
            return [token[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
        if "'" in token and token.lower().endswith(self.endings):
            return self._without_endings(token)
        if (measure := _measure(token)) and measure[2].lower() in self.units:
            return list(measure.groups())
        return [token]

    def _without_endings(self, token: str) -> list[str]:
        words, end = [], len(token)
        while size := next(
            (
                len(e)
                for e in self.endings
                if len(e) < end and token[end - len(e) : end].lower() == e
            ),
            0,
        ):
            words.append(token[end - size : end])
            end -= size
        return [token[:end], *reversed(words)]


@cache
def word_rules_of(language: Language) -> WordRules:
    file = Path(languages.__file__).parent / language.code / "words.toml"
    rules = tomllib.loads(file.read_text("utf-8"))

    def listed(key: str) -> list[str]:
        return str(rules.get(key, "")).split()

    contractions = (entry.split("+") for entry in listed("contractions"))
    fusions = (entry.split("=") for entry in listed("fusions"))
    return WordRules(
        rules["cuts_at_hyphens"],
        tuple(listed("endings")),
        {"".join(words): list(map(len, words)) for words in contractions},
        frozenset(listed("prefixes")),
        frozenset(listed("units")),
        {token: words.split("+") for token, words in fusions},
        frozenset(listed("doubtful")),
    )
