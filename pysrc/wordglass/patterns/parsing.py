"""Read the corpus query language: `[pos="ADJ"]+ [lemma="house"]`."""

import re
from collections.abc import Callable
from typing import TypeVar

from wordglass.patterns.syntax import (
    SIGNS,
    Ahead,
    AllOf,
    AnyOf,
    Behind,
    Capture,
    Chain,
    Condition,
    Edge,
    Either,
    InList,
    Node,
    Not,
    PatternError,
    Repeat,
    Test,
    Unit,
)
from wordglass.patterns.values import FLAGS, accepted_by

Inner = TypeVar("Inner")
DEEPEST = 30
MOST_REPEATS = 1000

_BLANK = re.compile(r"(?:\s|#.*)*+")
# A word processor or a slide curls the quotes.
_STRING = re.compile(r"""(?:"((?:\\.|[^"\\\n])*+)"|'((?:\\.|[^'\\\n])*+)'|[“„](.*?)[”“])""")
_COUNTS = r"\{\s*(?=,?\s*[0-9])([0-9]{0,9})\s*(,?)\s*([0-9]{0,9})\s*\}"
_TAIL = r"(?:within\s+(?:s\b|<s\s*/>))?\s*;?"


def parse(text: str, start: int = 0, end: int | None = None) -> Node:
    """Parse a pattern, or the one that a stretch of a longer text holds."""
    parser = _Parser(text[:end], start)
    tree = parser.either()
    parser.take(_TAIL)
    if parser.place < len(parser.text):
        raise parser.unexpected("the end of the pattern")
    return tree


class _Parser:
    """Recursive descent. `place` is always at the next sign, and `done` just after the last."""

    def __init__(self, text: str, start: int) -> None:
        self.text, self.depth = text, 0
        self._move(start)

    def _move(self, done: int) -> None:
        blank = _BLANK.match(self.text, done)
        self.done, self.place = done, blank.end() if blank else done

    def peek(self, sign: str | re.Pattern[str]) -> re.Match[str] | None:
        return re.compile(sign).match(self.text, self.place)

    def take(self, sign: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(sign):
            self._move(found.end())
        return found

    def unexpected(self, wanted: str) -> PatternError:
        found = self.peek(r"\w{1,20}|.")
        if found is None:
            return PatternError(f"The pattern ends where it needs {wanted}.", (self.done,) * 2)
        return PatternError(f"“{found[0]}” stands where {wanted} should be.", found.span())

    def enclosed(self, opening: re.Match[str], closing: str, inner: Callable[[], Inner]) -> Inner:
        self.depth += 1
        if self.depth > DEEPEST:
            raise PatternError(f"Brackets go at most {DEEPEST} deep.", opening.span())
        found = inner()
        if not self.take(re.escape(closing)):
            if self.place < len(self.text):
                raise self.unexpected(f"“{closing}”")
            raise PatternError(f"This “{opening[0]}” is never closed.", opening.span())
        self.depth -= 1
        return found

    def listed(self, sign: str, item: Callable[[], Inner]) -> tuple[Inner, ...]:
        items = [item()]
        while self.take(sign):
            items.append(item())
        return tuple(items)

    # Runs of tokens

    def either(self) -> Node:
        start, options = self.place, self.listed(r"\|", self.chain)
        return options[0] if len(options) == 1 else Either(options, at=(start, self.done))

    def chain(self) -> Node:
        start, items = self.place, self.listed(rf"(?![|)]|{_TAIL}\s*\Z)", self.captured)
        return items[0] if len(items) == 1 else Chain(items, at=(start, self.done))

    def captured(self) -> Node:
        start, label = self.place, self.take(r"(\w[\w.]*+)\s*:")
        item = self.repeated()
        return Capture(label[1], item, at=(start, self.done)) if label else item

    def repeated(self) -> Node:
        start, item = self.place, self.atom()
        if sign := self.take(r"[?*+]"):
            least, most = SIGNS[sign[0]]
        elif counts := self.take(_COUNTS):
            least = int(counts[1] or 0)
            most = int(counts[3]) if counts[3] else None if counts[2] else least
            if max(least, most or 0) > MOST_REPEATS:
                raise PatternError(f"A count can be {MOST_REPEATS} at most.", counts.span())
            if most is not None and most < max(least, 1):
                fault = "The last count must be at least 1, and no less than the first."
                raise PatternError(fault, counts.span())
        elif self.peek(r"\{"):
            raise PatternError("Write counts as {2}, {1,3} or {2,}.", (self.place, self.place + 1))
        else:
            return item
        greedy = not self.take(r"\?")
        return Repeat(item, least, most, greedy, at=(start, self.done))

    def atom(self) -> Node:
        start = self.place
        if self.take(r"\[\s*\]"):
            return Unit(AllOf(()), at=(start, self.done))
        if opening := self.take(r"\["):
            return Unit(self.enclosed(opening, "]", self.any_of), at=(start, self.done))
        if opening := self.take(r"\(\?(<?)([=!])"):
            item, wanted = self.enclosed(opening, ")", self.either), opening[2] == "="
            if not opening[1]:
                return Ahead(item, wanted, at=(start, self.done))
            if not isinstance(item, Unit):
                raise PatternError("A look behind takes a single token.", item.at)
            return Behind(item, wanted, at=(start, self.done))
        if opening := self.take(r"\("):
            return self.enclosed(opening, ")", self.either)
        if edge := self.take(r"</?s>|[$^]"):
            return Edge(edge[0] in ("<s>", "^"), at=edge.span())
        if self.peek(r"""["'“„@\w]"""):
            return Unit(self.value(None, start), at=(start, self.done))
        raise self.unexpected('a token such as "word" or [pos="NOUN"]')

    # Conditions on one token

    def any_of(self) -> Condition:
        start, found = self.place, self.listed(r"\|", self.all_of)
        return found[0] if len(found) == 1 else AnyOf(found, at=(start, self.done))

    def all_of(self) -> Condition:
        start, found = self.place, self.listed("&", self.condition)
        return found[0] if len(found) == 1 else AllOf(found, at=(start, self.done))

    def condition(self) -> Condition:
        start, negated = self.place, bool(self.take("!"))
        if opening := self.take(r"\("):
            found = self.enclosed(opening, ")", self.any_of)
        elif column := self.take(r"\w+"):
            sign = self.take("!=|=")
            if not sign:
                raise self.unexpected(f'“=”, as in [pos="{column[0]}"],')
            negated ^= sign[0] == "!="
            found = self.value(column[0], column.start())
        elif self.peek(r"""["'“„@]"""):
            found = self.value(None, self.place)
        else:
            raise self.unexpected('a test such as pos="NOUN"')
        return Not(found, at=(start, self.done)) if negated else found

    def value(self, column: str | None, start: int) -> Condition:
        if name := self.take(r"@(\w+(?:-\w+)*)"):
            return InList(column, name[1], at=(start, self.done))
        string = self.take(_STRING)
        if string is None:
            if word := self.peek(r"\w+"):
                raise PatternError(f'Put it in quotes: "{word[0]}".', word.span())
            if quote := self.peek("""["'“„]"""):
                raise PatternError("This quote is never closed.", quote.span())
            raise self.unexpected("a value in quotes")
        flags = self.take(r"%(\w*)")
        if flags and not (flags[1] and set(flags[1]) <= FLAGS.keys()):
            known = ", ".join(f"%{flag} to {effect}" for flag, effect in FLAGS.items())
            raise PatternError(f"The flags are {known}.", flags.span())
        value = re.sub(r'(\\\\)|\\(")', r"\1\2", string[string.lastindex or 0])
        test = Test(column, value, flags[1] if flags else "", at=(start, self.done))
        try:
            accepted_by(test.value, test.flags)
        except PatternError as error:
            raise PatternError(error.fault, string.span()) from error
        return test
