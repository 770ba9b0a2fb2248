"""The second layer: each multiword and each name becomes one item, as every other word is."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, ranges
from wordglass.extraction.items import POS, Items, Run
from wordglass.extraction.names import KINDS
from wordglass.extraction.rules.lexicon import UNLISTED, Lexicon, Lookup, Sense
from wordglass.extraction.rules.rule_set import THIS, RuleSet
from wordglass.extraction.tagging import Tagging
from wordglass.patterns.matcher import Matches

DET, NOUN, NUM, PROPN, VERB = map(POS.index, ("DET", "NOUN", "NUM", "PROPN", "VERB"))
AMOUNTS = {"DATE": NOUN, "TIME": NOUN, "MONEY": NUM, "NUMBER": NUM}
"""The kinds of name that are found by rule, and so are always right enough to join up."""
QUOTES = frozenset(['"', "“", "”", "„", "«", "»", "‘", "``", "''"])
BRACKETS = frozenset("()[]")
LONGEST_MULTIWORD = 16


def items_of(tagging: Tagging, rules: RuleSet) -> Items:
    """Quotation marks are left out, since they may open and close anywhere in a phrase."""
    lookup = rules.lexicon.look_up(tagging.words.vocabulary)
    items = _with_senses(tagging.words, lookup)
    runs = list(_multiwords(items, rules.lexicon, lookup))
    taken = np.zeros(len(items), np.bool_)
    for first, end, _, _ in runs:
        taken[first:end] = True
    names = tagging.names
    for kind, pos in AMOUNTS.items():
        own = names.ids == list(KINDS).index(kind)
        long = own & (names.lasts - names.firsts > 1)
        runs += _free(names.firsts[long], names.lasts[long], taken, pos, UNLISTED)
    items = items.joined(runs)
    items = items.only(~items.among(QUOTES))

    units, taken, runs = items.units(rules), np.zeros(len(items), np.bool_), []
    for rule in rules.names:
        runs += _free(*marked_in(rule.pattern.find(units)), taken, PROPN, rule.sense)
    return items.joined(runs)


def marked_in(found: Matches) -> tuple[Ints, Ints]:
    """Give what each match captured as `this`, or with no such capture the whole of it."""
    firsts, ends = found.captures.get(THIS, (found.firsts, found.ends))
    return firsts[firsts >= 0], ends[firsts >= 0]


def _free(firsts: Ints, ends: Ints, taken: Mask, pos: int, sense: Sense) -> list[Run]:
    """Take those of some runs that nothing has taken a part of."""
    if not len(firsts):
        return []
    before = bounds_of(taken)
    is_free = before[firsts] == before[ends]
    firsts, ends = firsts[is_free], ends[is_free]
    taken[ranges(firsts, ends - firsts)] = True
    return [(a, b, pos, sense) for a, b in zip(firsts.tolist(), ends.tolist(), strict=True)]


def _is_any(pos: Ints, *tags: str) -> Mask:
    """Beyond the edge of a sentence, which is -1, there is no tag."""
    return gather(np.array([False, *(tag in tags for tag in POS)]), pos + 1)


def _with_senses(items: Items, lookup: Lookup) -> Items:
    """Give each word its sense. The lists know their own words best, and so mend tags."""
    as_noun, as_verb = gather(lookup.as_noun, items.ids), gather(lookup.as_verb, items.ids)
    past, gerund = gather(lookup.is_past, items.ids), gather(lookup.is_gerund, items.ids)
    pos, is_noun, is_verb = items.pos.copy(), as_noun > 0, as_verb > 0
    before_of = items.after(items.among({"of", "on", "against"})) > 0
    pos[(pos == VERB) & is_noun & ~past & (~gerund & ~is_verb | before_of)] = NOUN
    pos[is_verb & (past | gerund & ~is_noun)] = VERB
    has_object = _is_any(items.after(pos), "DET", "NUM", "ADJ", "ADV", "PROPN", "PRON")
    pos[is_verb & gerund & _is_any(items.before(pos), "ADP", "SCONJ") & has_object] = VERB
    stands_alone = (items.before(pos) == DET) & ~_is_any(items.after(pos), "ADJ", "NOUN", "PROPN")
    pos[is_noun & past & stands_alone] = NOUN
    sense_ids = np.where((pos == VERB) & (is_verb | ~past), as_verb, as_noun)
    is_bracket = items.among(BRACKETS)
    pos[is_bracket] = POS.index("PUNCT")
    entities = np.where(is_bracket | (pos == VERB) & is_verb, 0, items.entities)
    return replace(items, pos=pos, entities=entities, senses=lookup.senses, sense_ids=sense_ids)


def _multiwords(items: Items, lexicon: Lexicon, lookup: Lookup) -> Iterator[Run]:
    """Take the longest entry at each place, from left to right."""
    firsts = np.flatnonzero(gather(lookup.may_open, items.ids))
    ends = items.bounds[items.bounds.searchsorted(firsts, side="right")]
    limits = np.minimum(ends, firsts + LONGEST_MULTIWORD)
    keys, done = gather(np.array(lookup.keys, object), items.ids).tolist(), 0
    for first, limit in zip(firsts.tolist(), limits.tolist(), strict=True):
        if first < done:
            continue
        rest, best = "", None
        for last in range(first + 1, limit):
            if keys[last] != "-":
                rest += keys[last]
                entry, goes_on = lexicon.multiword(keys[first], rest)
                best = (first, last + 1, POS.index(entry[0]), entry[1]) if entry else best
                if not goes_on:
                    break
        if best:
            done = best[1]
            yield best
