"""Spelling correction. Only Norvig's first list is for tuning."""

import random
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from tools.evaluate.treebanks import TREEBANKS
from tools.train.data import read_data, treebank
from wordglass.display import text_table
from wordglass.search.spelling.speller import speller

SLIPS = 1000

Pairs = Sequence[Sequence[str]]


def _listed(folder: str | None, name: str) -> Pairs:
    return [line.split("\t") for line in read_data(folder, f"spelling/{name}.tsv").splitlines()]


def _slip(word: str, draw: random.Random) -> str:
    """Delete, insert, replace or swap a letter, at random."""
    at, letter = draw.randrange(len(word) - 1), draw.choice(ascii_lowercase)
    first, second = word[at], word[at + 1]
    slips = [second, letter + first + second, letter + second, second + first]
    return word[:at] + draw.choice(slips) + word[at + 2 :]


def _sets(folder: str | None, split: str) -> Iterator[tuple[str, str, Pairs, str]]:
    yield "norvig-testset1, for tuning", "en", _listed(folder, "norvig-testset1"), ""
    if split == "test":
        yield "norvig-testset2", "en", _listed(folder, "norvig-testset2"), "80%"
        yield "spell-errors, every tenth", "en", _listed(folder, "spell-errors")[::10], ""
    for lang, stem in TREEBANKS.items():
        text = treebank(folder, f"{stem}-ud-{split}", lang).words.tokens
        words = [word for word in map(text.vocabulary.__getitem__, text.ids) if word.isalpha()]
        draw = random.Random(1)
        long = draw.sample([word for word in words if len(word) > 4 and word.islower()], SLIPS)
        yield f"{stem}, one random slip", lang, [(_slip(word, draw), word) for word in long], ""
        yield f"{stem}, left as it is", lang, [(word, word) for word in words], ""


def report(folder: str | None, split: str) -> str:
    rows = []
    for name, lang, pairs, goal in _sets(folder, split):
        correct = speller(lang=lang).correct
        right = sum(correct(typed) == meant for typed, meant in pairs)
        rows.append((name, len(pairs), f"{right / len(pairs):.2%}", goal))
    return text_table(("words", "count", "right", "goal"), rows)
