"""The phrases and clauses of some sentences, and how patterns see them."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property, partial
from itertools import chain

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, gather, lengths_of, owners_of, ranges
from wordglass.extraction.grammar.clauses import MARKERS, clauses_of, markers_for
from wordglass.extraction.grammar.groups import VOICES, Groups
from wordglass.extraction.grammar.outlines import outline_of
from wordglass.extraction.grammar.phrases import Phrases
from wordglass.extraction.grammar.pronouns import Pronouns
from wordglass.extraction.items import in_use
from wordglass.extraction.rules.levels import CLAUSE, GROUPS, LEVELS, WORDS
from wordglass.extraction.rules.rule_set import RuleSet
from wordglass.patterns.units import Column, Units


class Parse:
    """Besides the `wanted` sentences, it reads those that their pronouns lead back to."""

    def __init__(self, groups: Groups, wanted: dict[str, Mask], openings: Mask) -> None:
        """No pronoun looks back past a sentence that is marked in `openings`."""
        self.groups, self._wanted, self.phrases = groups, wanted, Phrases(groups)
        self._either = either = wanted[GROUPS] | wanted[CLAUSE]
        self.pronouns = pronouns = Pronouns(self.phrases)
        items, bounds, outlines = groups.items, groups.bounds.tolist(), {}
        marks = either, openings, items.having(groups.are("P")), items.having(items.pronouns)
        columns = (each[::-1].tolist() for each in (np.arange(len(either)), *marks))
        for sentence, is_wanted, opens, has_name, has_pronoun in zip(*columns, strict=True):
            if is_wanted or pronouns.ask_for(has_name=has_name):
                outline = outline_of(self.phrases, bounds[sentence], bounds[sentence + 1])
                pronouns.read(sentence, outline.chains, has_own=is_wanted and has_pronoun)
                outlines[sentence] = outline.groups
            if opens and pronouns.are_waiting:
                pronouns.give_up(sentence)
        self.clauses = [
            clause
            for sentence in np.flatnonzero(wanted[CLAUSE]).tolist()
            for clause in clauses_of(self.phrases, sentence, outlines[sentence])
        ]

    def voice(self, verb: int) -> str:
        """A bare past form is passive if no clause reads it as active."""
        kind = self.groups.kinds[verb]
        first = bisect_left(self.clauses, verb, key=lambda clause: clause.verb)
        own = (clause for clause in self.clauses[first : first + 2] if clause.verb == verb)
        return VOICES["p" if kind == "e" and all(clause.passive for clause in own) else kind]

    def sequence(self, level: str) -> tuple[Ints, Ints, Ints]:
        """Give the groups that rules run over, the bounds of their runs, and each run's sentence.

        A run is a sentence or a clause. Markers are negative.
        """
        if level == CLAUSE:
            runs = [clause.groups for clause in self.clauses]
            sentences = np.array([clause.sentence for clause in self.clauses], np.intp)
            return np.fromiter(chain(*runs), np.intp), bounds_of(lengths_of(runs)), sentences
        sentences = np.flatnonzero(self._wanted[GROUPS])
        sizes = np.diff(self.groups.bounds)[sentences]
        return ranges(self.groups.bounds[sentences], sizes), bounds_of(sizes), sentences

    def units(self, rows: Ints, bounds: Ints, words: Units, rules: RuleSet) -> Units:
        """A group answers as its head does. The markers come last, where negative rows reach."""
        heads = self.groups.ends - 1

        def of_heads(name: str) -> Column:
            column = words.column(name)
            values = [*column.vocabulary, *markers_for(column.caseless)]
            ids = np.append(column.ids[heads], np.arange(len(column.vocabulary), len(values)))[rows]
            return Column(*in_use(values, ids), column.caseless)

        def of_kinds(values: dict[str, str]) -> Column:
            kinds = np.frombuffer((self.groups.kinds + " " * len(MARKERS)).encode(), np.uint8)
            return Column([values.get(chr(code), "") for code in range(128)], kinds[rows])

        def listed(name: str) -> Mask:
            owners, senses, is_near = self._heads
            is_listed = gather(self.groups.items.senses_in(name), senses)
            found = np.zeros(len(self.groups) + len(MARKERS), np.bool_)
            found[owners[is_listed if name in rules.of_nouns else is_listed & is_near]] = True
            return found.take(rows)

        columns: dict[str, Callable[[], Column]] = {
            **{name: partial(of_heads, name) for name in LEVELS[WORDS]},
            "group": partial(of_kinds, {"N": "noun"} | dict.fromkeys(VOICES, "verb")),
            "voice": partial(of_kinds, VOICES),
        }
        return Units(columns, bounds, {name: partial(listed, name) for name in rules.lists})

    @cached_property
    def _heads(self) -> tuple[Ints, Ints, Mask]:
        """Pair groups with the senses of the listed items that head a member of their phrase.

        Say too whether the item is in the group's own sentence.
        """
        phrases, groups = self.phrases, self.groups
        sentences = owners_of(groups.bounds)
        has_others = groups.are("P")[groups.ends - 1]
        has_others[[*phrases.following, *phrases.antecedents]] = True
        pairs = [
            (group, item)
            for group in np.flatnonzero(has_others & self._either[sentences]).tolist()
            for member in phrases.members(group)
            for head in member.heads
            for item in phrases.head_items(head)
        ]
        own = np.flatnonzero(self._either[sentences])
        both = np.stack([own, groups.ends[own] - 1], 1), np.array(pairs, np.intp).reshape(-1, 2)
        rows = np.concatenate(both)
        owners, items = rows[groups.items.sense_ids[rows[:, 1]] > 0].T
        is_near = items >= groups.items.bounds[sentences[owners]]
        return owners, groups.items.sense_ids[items], is_near
