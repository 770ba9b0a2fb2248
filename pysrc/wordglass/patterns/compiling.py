"""From the tree of a pattern to its automaton."""

from dataclasses import replace

from wordglass.patterns.automaton import Capturing, Choice, Loop, Move, Part, Run, Series
from wordglass.patterns.syntax import (
    Ahead,
    AnyOf,
    Behind,
    Capture,
    Chain,
    Condition,
    Edge,
    Either,
    Node,
    PatternError,
    Repeat,
    Unit,
)

MOST_STATES = 2000
MOST_GROUP_REPEATS = 50
NEVER = Either(())
Demand = Condition | Edge | Ahead | Behind


class Compiler:
    """`tests` lists what the moves of `start` ask of a place, each once."""

    def __init__(self, tree: Node) -> None:
        self.tree, self.states, self.has_loop = tree, 0, False
        self.tests: dict[Demand, int] = {}
        self.start = self._part(tree)

    def _state(self) -> int:
        self.states += 1
        if self.states > MOST_STATES:
            raise PatternError("The pattern is too large. Use smaller counts.", self.tree.at)
        return self.states - 1

    def _test(self, test: Demand) -> int:
        return self.tests.setdefault(test, len(self.tests))

    def _choice(self, *options: Part) -> Part:
        return Choice([(self._state(), option) for option in options])

    def _part(self, node: Node) -> Part:
        if (condition := _condition_of(node)) is not None:
            return Move(self._test(condition), 1, self._state())
        match node:
            case Chain(items):
                return Series(list(map(self._part, items)))
            case Either(options):
                return self._choice(*map(self._part, options))
            case Capture(name, item):
                return Capturing(name, self._part(item))
            case Repeat(item, least):
                return Series([*(self._part(item) for _ in range(least)), self._further(node)])
        assert not isinstance(node, Unit)
        return Move(self._test(node), 0, self._state())

    def _further(self, repeat: Repeat) -> Part:
        """Compile the rounds that a repeat may have beyond those that it must."""
        item, greedy = repeat.item, repeat.greedy
        most = None if repeat.most is None else repeat.most - repeat.least
        rest: Part = Series([])
        if most != 0 and (condition := _condition_of(item)) is not None:
            return Run(self._test(condition), most, greedy, self._state(), self._state())
        if most is None:
            self.has_loop = True
            return Loop(self._part(never_empty(item)), greedy, self._state(), self._state())
        first = self.states
        for _ in range(most):
            options = Series([self._part(item), rest]), Series([])
            rest = self._choice(*(options if greedy else reversed(options)))
        if most > MOST_GROUP_REPEATS or (most > 1 and self.states - first > MOST_STATES // 4):
            raise PatternError("This count is too large for a group. Use * or +.", repeat.at)
        return rest


def _condition_of(node: Node) -> Condition | None:
    """Give the one condition that a node amounts to, if it is always a single unit."""
    if isinstance(node, Unit):
        return node.condition
    if not isinstance(node, Either):
        return None
    conditions = [each for each in map(_condition_of, node.options) if each is not None]
    return AnyOf(tuple(conditions)) if len(conditions) == len(node.options) else None


def can_be_empty(node: Node) -> bool:
    match node:
        case Chain(items):
            return all(map(can_be_empty, items))
        case Either(options):
            return any(map(can_be_empty, options))
        case Repeat(item, least):
            return not least or can_be_empty(item)
        case Capture(_, item):
            return can_be_empty(item)
    return not isinstance(node, Unit)


def never_empty(node: Node) -> Node:
    """Rewrite a node to match what it did, except nothing."""
    if not can_be_empty(node):
        return node
    match node:
        case Chain(items):
            # Some item is the first to take a unit, and those before it take none.
            skipped = tuple(map(_only_empty, items))
            return Either(
                tuple(
                    Chain((*skipped[:n], never_empty(item), *items[n + 1 :]))
                    for n, item in enumerate(items)
                )
            )
        case Either(options):
            return Either(tuple(map(never_empty, options)))
        case Repeat(item):
            return replace(node, item=never_empty(item), least=1)
        case Capture(_, item):
            return replace(node, item=never_empty(item))
    return NEVER


def _only_empty(node: Node) -> Node:
    match node:
        case Chain(items):
            return Chain(tuple(map(_only_empty, items)))
        case Either(options):
            return Either(tuple(map(_only_empty, options)))
        case Repeat(item, least):
            return _only_empty(item) if least else Chain(())
        case Capture(_, item):
            return _only_empty(item)
    return NEVER if isinstance(node, Unit) else node


def required(node: Node) -> list[Condition]:
    """List conditions that some unit of every match meets."""
    if (condition := _condition_of(node)) is not None:
        return [condition]
    match node:
        case Chain(items):
            return [condition for item in items for condition in required(item)]
        case Capture(_, item):
            return required(item)
        case Repeat(item, least) if least:
            return required(item)
    return []
