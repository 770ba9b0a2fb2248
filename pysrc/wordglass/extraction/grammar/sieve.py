"""Tell from its words alone that a sentence is of no use to any rule over groups or clauses.

Reading phrases and clauses is the slow part of the cascade, and most sentences can be spared it.
"""

from functools import lru_cache

from wordglass.arrays import Mask
from wordglass.extraction.grammar.clauses import markers_for
from wordglass.extraction.rules.levels import CLAUSE, GROUPS, LEVELS, SPELLINGS, WORDS
from wordglass.extraction.rules.rule_set import DETAIL, RuleSet
from wordglass.patterns.bits import Bits, back_through, bits_of, mask_of
from wordglass.patterns.syntax import (
    AllOf,
    AnyOf,
    Capture,
    Chain,
    Condition,
    Either,
    InList,
    Node,
    Repeat,
    Test,
    Unit,
)
from wordglass.patterns.units import Column, Units


def worth_reading(rules: RuleSet, words: Units, pronouns: Mask) -> dict[str, Mask]:
    """For groups and for clauses, mark the sentences in which a rule may match, and count."""
    sieve, found, with_event = _Sieve(rules, words, pronouns), dict.fromkeys(LEVELS, 0), 0
    for rule in rules.rules:
        if rule.flag != DETAIL:
            found[rule.level] |= (own := sieve.passing(rule.pattern.tree))
            with_event |= 0 if rule.flag else own
    for rule in rules.rules:
        if rule.flag == DETAIL and rule.level != WORDS:
            found[rule.level] |= with_event and with_event & sieve.passing(rule.pattern.tree)
    openings = mask_of(words.openings, words.size)
    return {level: mask_of(found[level], words.size)[openings] for level in (GROUPS, CLAUSE)}


class _Sieve:
    """A set of sentences has a bit for the first place of each."""

    def __init__(self, rules: RuleSet, words: Units, pronouns: Mask) -> None:
        self._rules, self._words = rules, words
        is_opening = mask_of(words.openings, words.size)
        is_opening[is_opening] = pronouns
        self._with_pronoun = bits_of(is_opening)

    def passing(self, node: Node | Condition) -> Bits:
        """Give the sentences that have a word for each test that a match cannot do without."""
        found = self._words.openings
        match node:
            case Unit(inner) | Capture(_, inner):
                return self.passing(inner)
            case InList(_, name):
                # A pronoun is in the lists of whatever it stands for.
                return self._having(node) | (name in self._rules.of_nouns and self._with_pronoun)
            case Chain(parts) | AllOf(parts):
                for part in parts:
                    found = found and found & self.passing(part)
            case Either(parts) | AnyOf(parts):
                found = 0
                for part in parts:
                    found |= self.passing(part)
            case Repeat(inner, least) if least:
                return self.passing(inner)
            case Test() if _needs_a_word(node):
                return self._having(node)
        return found

    def _having(self, test: Test | InList) -> Bits:
        words = self._words
        return back_through(words.units, words.meeting(test)) & words.openings


@lru_cache(1024)
def _needs_a_word(test: Test) -> bool:
    """The kind of a group is no word's, and nor is a marker in a clause."""
    column = test.column or "word"
    if column not in LEVELS[WORDS]:
        return False
    caseless = column in SPELLINGS
    return Column.of(markers_for(caseless), caseless=caseless).passing(test) is None
