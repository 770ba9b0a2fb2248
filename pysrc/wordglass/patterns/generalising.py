"""Token patterns that some examples have in common, from the literal to the loose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from math import prod

from wordglass.patterns.syntax import Ahead, AllOf, Behind, Chain, Node, Repeat, Test, Unit, walk
from wordglass.patterns.values import one_of

ANY = Unit(AllOf(()))
SHAPES = (r"\d{4}", r"\d[\d,.]*", r"[A-ZÀ-Þ]{2,}", r"[A-ZÀ-Þ].*")
LEAST_ENDING = 3
MOST_MIXTURES = 200
# A word that all the examples share costs nothing. Listing several is learning by rote.
TAG, FORM, NEIGHBOUR, ANYTHING = 1, 2, 3, 3
LISTED_TAG, LISTED_WORD = 2, 10


@dataclass(frozen=True)
class Token:
    word: str
    lemma: str
    tag: str


@dataclass(frozen=True)
class Example:
    tokens: list[Token]
    before: Token | None
    after: Token | None


Slot = list[Token]
"""The tokens of the examples that play the same part. An example may have none."""


def _likeness(slot: Slot, token: Token) -> int:
    return max(
        1 + 2 * (other.tag == token.tag) + 3 * (other.lemma == token.lemma) for other in slot
    )


def _aligned(slots: list[Slot], tokens: list[Token]) -> list[Slot]:
    """Put each token in the slot that is most like it, or in a new one, keeping their order."""
    row: list[tuple[int, list[Slot]]] = [
        (0, [[token] for token in tokens[:n]]) for n in range(len(tokens) + 1)
    ]
    for slot in slots:
        above, row = row, [(0, [*row[0][1], slot])]
        for n, token in enumerate(tokens):
            choices = (
                (above[n][0] + _likeness(slot, token), [*above[n][1], [*slot, token]]),
                (above[n + 1][0], [*above[n + 1][1], slot]),
                (row[n][0], [*row[n][1], [token]]),
            )
            row.append(max(choices, key=lambda choice: choice[0]))
    return row[-1][1]


def _descriptions(slot: Slot) -> list[Unit]:
    """Say what a slot's tokens have in common, the narrowest way first and the widest last."""
    words = [token.word.lower() for token in slot]
    has_case = any(word != word.upper() for word in words)
    tests = [Test(None, one_of(words), "c" * has_case)]
    if len(set(words)) > 1:
        if len({token.lemma for token in slot}) == 1:
            tests.append(Test("lemma", one_of([slot[0].lemma])))
        endings = (words[0][-n:] for n in range(len(words[0]), LEAST_ENDING - 1, -1))
        shared = (ending for ending in endings if all(word.endswith(ending) for word in words))
        if ending := next(shared, None):
            tests.append(Test(None, f".*{one_of([ending])}"))
    shapes = (shape for shape in SHAPES if all(re.fullmatch(shape, token.word) for token in slot))
    if shape := next(shapes, None):
        tests.append(Test(None, shape))
    tests.append(Test("pos", one_of([token.tag for token in slot])))
    return [*map(Unit, tests), ANY]


def _mixtures(options: list[list[Unit]], varies: list[bool]) -> Iterator[tuple[Unit, ...]]:
    """Give every mixture of descriptions, or where they are too many, the even ones."""
    if prod(map(len, options)) <= MOST_MIXTURES:
        yield from product(*options)
        return
    for loose, fixed in product((0, 1, -2, -1), (0, -2)):
        yield tuple(own[loose if v else fixed] for own, v in zip(options, varies, strict=True))


def _chains(units: Sequence[Unit], needed: Sequence[bool]) -> Iterator[list[Node]]:
    """Write equal neighbours as one repeat: with the counts that were seen, and with no limit."""
    counted: list[Node] = []
    unlimited: list[Node] = []
    for unit, run in groupby(zip(units, needed, strict=True), lambda pair: pair[0]):
        musts = [must for _, must in run]
        least, most = sum(musts), len(musts)
        counted.append(unit if least == most == 1 else Repeat(unit, least, most))
        is_open = least < most and unit != ANY
        unlimited.append(Repeat(unit, min(least, 1), None) if is_open else counted[-1])
    yield from (counted, unlimited)


def _contexts(tokens: list[Token | None]) -> list[Unit]:
    """Give the neighbour that all of several examples share, if they do."""
    slot = [token for token in tokens if token]
    is_shared = len(slot) == len(tokens) > 1 and len({token.lemma for token in slot}) == 1
    return _descriptions(slot)[:1] if is_shared else []


def generalisations(examples: Sequence[Example]) -> Iterator[Node]:
    slots: list[Slot] = []
    for example in sorted(examples, key=lambda example: -len(example.tokens)):
        slots = _aligned(slots, example.tokens)
    needed = [len(slot) == len(examples) for slot in slots]
    varies = [len(slot) < len(examples) or len({t.lemma for t in slot}) > 1 for slot in slots]
    befores = [[], *([Behind(u, True)] for u in _contexts([each.before for each in examples]))]
    afters = [[], *([Ahead(u, True)] for u in _contexts([each.after for each in examples]))]
    for units in _mixtures(list(map(_descriptions, slots)), varies):
        for before, chain, after in product(befores, _chains(units, needed), afters):
            items = (*before, *chain, *after)
            if any(isinstance(node, Test) for item in items for node in walk(item)):
                yield items[0] if len(items) == 1 else Chain(items)


def cost_of(pattern: Node) -> int:
    """Measure, in bits, how far a pattern strays from saying just what its examples share."""
    cost = 0
    for node in walk(pattern):
        if isinstance(node, Test):
            is_tag, is_form = node.column == "pos", node.value.startswith((".*", *SHAPES))
            listed = node.value.count("|") * (LISTED_TAG if is_tag else LISTED_WORD)
            cost += listed + TAG * is_tag + FORM * is_form
        cost += ANYTHING * (node == ANY) + NEIGHBOUR * isinstance(node, Ahead | Behind)
    return cost
