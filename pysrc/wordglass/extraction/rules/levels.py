"""The three sequences that a pattern can run over, and what it can ask of each."""

from collections.abc import Collection
from functools import lru_cache

from wordglass.extraction.rules.statements import Piece
from wordglass.patterns.matcher import Pattern
from wordglass.patterns.parsing import parse
from wordglass.patterns.syntax import Capture, Chain, Edge, InList, PatternError, Test, walk
from wordglass.patterns.units import check

WORDS, GROUPS, CLAUSE = "words", "groups", "clause"
SPELLINGS = ("word", "lower", "lemma", "stem")
_OF_WORDS = (*SPELLINGS, "pos", "entity", "case", "known")
LEVELS = {
    WORDS: _OF_WORDS,
    GROUPS: (*_OF_WORDS, "group", "voice"),
    CLAUSE: (*_OF_WORDS, "group", "voice"),
}


@lru_cache(1024)
def _compiled(text: str, level: str) -> tuple[Pattern, list[Test | InList | Capture]]:
    """An edit to one rule leaves the others compiled. Give the parts that name something, too."""
    tree = parse(text)
    naming = [node for node in walk(tree) if isinstance(node, Test | InList | Capture)]
    return Pattern(Chain((Edge(opens=True), tree)) if level == CLAUSE else tree), naming


def pattern_of(
    source: Piece, level: str, lists: Collection[str], captures: Collection[str]
) -> Pattern:
    if not source:
        raise source.error("A pattern is missing here.")
    try:
        pattern, naming = _compiled(source.text, level)
        for node in naming:
            if not isinstance(node, Capture):
                check(node, LEVELS[level], lists)
            elif node.name not in captures:
                fault = f"Nothing is filled from “{node.name}”: choose from {', '.join(captures)}."
                raise PatternError(fault, (node.at[0], node.at[0] + len(node.name)))
    except PatternError as error:
        start, end = (source.start + offset for offset in error.at)
        raise Piece(source.file, start, end).error(error.fault) from None
    return pattern
