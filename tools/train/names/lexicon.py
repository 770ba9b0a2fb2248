"""What the finder of names knows of a word: all that the tagger does, and some classes more."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from tools.train.lexicon import GROUPS, SURENESS, groups_of
from tools.train.names import teacher
from tools.train.names.lists import Lists
from wordglass.arrays import Floats
from wordglass.corpus.tokens import intern
from wordglass.tagging.linear.lexicon import Classes, Lexicon, folded

READINGS = ("no name", "a person", "an organisation", "a place", "another name")
BY_FREQUENCY = "FacebookAI/roberta-base"
"""Its list of pieces is in order of frequency, and tells `Bush` from `bush`."""
CAPITALS = {12: "nearly always", 4: "mostly", 1.5: "more often than not", 0.6: "as often as not"}
CAPITALS |= {0.25: "often", 0.1: "sometimes", 0: "seldom"}
COMMONNESS = {300: "a very common", 1500: "a common", 8000: "a less common", 10**6: "a rare"}


def names_lexicon(tagger: Lexicon, lists: Lists) -> Lexicon:
    sorts = {"given": _by_rank(lists.given, "given name"), "place": _places(lists)}
    sorts["surname"] = _by_rank(lists.surnames, "surname")
    listed = {word for each in sorts.values() for word in each if word.isalpha()}
    words = tagger.words + sorted(listed - set(tagger.words))

    asked = [
        row
        for row, habit in enumerate(tagger.capital_habits.tolist())
        if words[row].isalpha() and "PROPN" in tagger.habits[habit]
    ]
    chances, vectors = teacher.alone([words[row].capitalize() for row in asked])
    ranks = tagger.ranks[asked].astype(np.float64)
    sorts["kind"] = dict(zip((words[row] for row in asked), _kinds(chances), strict=True))
    sorts["kin"] = _kin([words[row] for row in asked], vectors, np.where(ranks, ranks, 40_000))
    sorts["capitals"] = _capitals(words)

    lacks = {"given": "is no listed given name", "surname": "is no listed surname"}
    lacks |= {"place": "is in no listed place name", "capitals": "is too rare to know its case"}
    classes = {
        name: _classes(words, each.get, lacks.get(name, "is not in the list of likely names"))
        for name, each in sorts.items()
    }
    columns = {
        name: np.pad(column, (0, len(words) - len(column)))
        for name, column in vars(tagger).items()
        if isinstance(column, np.ndarray)
    }
    return replace(tagger, words=words, classes=classes, **columns)  # type: ignore[arg-type]


def _classes(words: list[str], phrase_of: Callable[[str], str | None], lack: str) -> Classes:
    phrases, ids = intern([phrase_of(word) or lack for word in words])
    return Classes(ids.astype(np.min_scalar_type(len(phrases))), phrases)


def _by_rank(names: list[str], what: str) -> dict[str, str]:
    return {
        name: f"is {next(text for most, text in COMMONNESS.items() if rank < most)} {what}"
        for rank, name in enumerate(folded(names))
    }


def _places(lists: Lists) -> dict[str, str]:
    """A word has the class of the greatest place that it is the name of, or else a part of."""
    found: dict[str, str] = {}
    sizes = {"a country or state": lists.lands, "a city": lists.cities, "a town": lists.towns}
    for what, names in sizes.items():
        for words in sorted(map(str.split, folded(names)), key=len):
            if len(words) == 1:
                found.setdefault(words[0], f"is the name of {what}")
            else:
                found.setdefault(words[0], f"opens the name of {what}")
                found.setdefault(words[-1], f"ends the name of {what}")
    return found


def _kinds(chances: Floats) -> list[str]:
    chances = np.column_stack([chances[:, 0], chances[:, 1::2] + chances[:, 2::2]])
    likeliest = np.argsort(-chances, axis=1)[:, :2].tolist()
    return [
        "alone is "
        + next(text for least, text in SURENESS.items() if top >= least).format(
            READINGS[first], READINGS[second]
        )
        for (first, second), top in zip(likeliest, chances.max(1).tolist(), strict=True)
    ]


def _kin(words: list[str], vectors: Floats, ranks: Floats) -> dict[str, str]:
    groups, order = (
        groups_of(vectors - vectors.mean(0), 1 / ranks),
        np.argsort(ranks, kind="stable"),
    )
    examples = [
        ", ".join(f"“{words[row].capitalize()}”" for row in order[groups[order] == group][:2])
        for group in range(GROUPS + 1)
    ]
    return {word: f"as a name is like {examples[n]}" for word, n in zip(words, groups, strict=True)}


def _capitals(words: Sequence[str]) -> dict[str, str]:
    """By Zipf's law, a spelling's frequency is inverse to its rank."""
    ranks = Tokenizer.from_file(hf_hub_download(BY_FREQUENCY, "tokenizer.json")).get_vocab()
    found, unlisted = {}, 2 * len(ranks)
    for word in filter(str.isalpha, words):
        lower, capital, upper = (
            ranks.get(f"Ġ{form}", unlisted) for form in (word, word.capitalize(), word.upper())
        )
        if min(lower, capital, upper) < unlisted:
            odds = lower / min(capital, upper)
            how_often = next(text for least, text in CAPITALS.items() if odds >= least)
            found[word] = f"has {'capitals' if upper < capital else 'a capital'} {how_often}"
    return found
