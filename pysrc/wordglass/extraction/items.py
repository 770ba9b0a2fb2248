"""The second layer: each multiword and each name becomes one item, as every other word is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from wordglass.arrays import Ints, Mask, owners_of, ranges
from wordglass.corpus import Corpus
from wordglass.corpus.forms import WORD_FORMS
from wordglass.corpus.tokens import intern
from wordglass.extraction.english import is_past, noun_stems, verb_stems
from wordglass.extraction.lexicon import UNLISTED, Lexicon, Sense, squashed
from wordglass.extraction.names import KINDS, Names
from wordglass.extraction.names.kinds import Spans
from wordglass.extraction.rule_set import THIS, RuleSet
from wordglass.languages import Language
from wordglass.patterns.matcher import Matches
from wordglass.patterns.units import Column, Units
from wordglass.tagging import TAGS, tag

POS = list(TAGS)
ADJ, DET, NOUN, NUM, PROPN, VERB = map(POS.index, ("ADJ", "DET", "NOUN", "NUM", "PROPN", "VERB"))
PREPOSITIONS = [POS.index(name) for name in ("ADP", "SCONJ")]
OPENING_OBJECT = [POS.index(name) for name in ("DET", "NUM", "ADJ", "ADV", "PROPN", "PRON")]
ENTITIES = ["", *KINDS]
CASES = ["lower", "upper", "title"]
AMOUNTS = {"DATE": NOUN, "TIME": NOUN, "MONEY": NUM, "NUMBER": NUM}
"""The kinds of name that are found by rule, and so are always right enough to join up."""
QUOTES = frozenset(['"', "“", "”", "„", "«", "»", "‘", "``", "''"])
BRACKETS = frozenset("()[]")
LONGEST_MULTIWORD = 16

Run = tuple[int, int, int, Sense]
"""Where some items start and end, and the part of speech and sense that they have as one."""


@dataclass(frozen=True, eq=False)
class Items:
    """Some sentences as columns. Sentence i is the items `bounds[i]:bounds[i + 1]`."""

    text: str
    language: Language
    bounds: Ints
    starts: Ints
    ends: Ints
    vocabulary: list[str]
    """In lower case."""
    ids: Ints
    pos: Ints
    entities: Ints
    cases: Ints
    known: Ints
    """1 if the tagger met the word in training. In capitals, that is a clue to names."""
    senses: list[Sense]
    sense_ids: Ints

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def words(self) -> list[str]:
        return np.array(self.vocabulary, object)[self.ids].tolist()  # type: ignore[no-any-return]

    def sense(self, item: int) -> Sense:
        return self.senses[int(self.sense_ids[item])]

    def where(self, test: Callable[[str], bool]) -> Mask:
        return np.fromiter(map(test, self.vocabulary), np.bool_, len(self.vocabulary))[self.ids]

    def before(self, column: Ints) -> Ints:
        """Give each item the value of the one before it in its sentence, or -1."""
        shifted = np.append(-1, column)
        shifted[self.bounds] = -1
        return shifted[:-1]

    def after(self, column: Ints | Mask) -> Ints:
        shifted = np.append(column, -1)
        shifted[self.bounds] = -1
        return shifted[1:]

    def listed_in(self, name: str) -> Mask:
        return np.array([name in sense.lists for sense in self.senses])[self.sense_ids]

    def columns(self) -> dict[str, Callable[[], Column]]:
        def reduced(form: str) -> Column:
            reducer = WORD_FORMS[form].reducer
            reduce = reducer(self.language) if reducer else str
            return Column(list(map(reduce, self.vocabulary)), self.ids, caseless=True)

        return {
            **dict.fromkeys(("word", "lower"), partial(reduced, "written")),
            **{form: partial(reduced, form) for form in ("lemma", "stem")},
            "pos": partial(Column, POS, self.pos),
            "entity": partial(Column, ENTITIES, self.entities),
            "case": partial(Column, CASES, self.cases),
            "known": partial(Column, ["no", "yes"], self.known),
        }

    def units(self, rules: RuleSet) -> Units:
        lists = {name: partial(self.listed_in, name) for name in rules.lists}
        return Units(self.columns(), self.bounds, lists)

    def only(self, kept: Mask) -> Items:
        names = "starts", "ends", "ids", "pos", "entities", "cases", "known", "sense_ids"
        columns = {name: getattr(self, name)[kept] for name in names}
        return replace(self, bounds=np.flatnonzero(kept).searchsorted(self.bounds), **columns)

    def joined(self, runs: list[Run]) -> Items:
        """Make one item of each run. The runs do not overlap."""
        if not runs:
            return self
        firsts, ends, pos = (np.array([run[n] for run in runs], np.intp) for n in range(3))
        spans = zip(self.starts[firsts].tolist(), self.ends[ends - 1].tolist(), strict=True)
        words, ids = intern([" ".join(self.text[a:b].lower().split()) for a, b in spans])
        senses = {sense: n for n, sense in enumerate(dict.fromkeys(run[3] for run in runs))}

        def changed(column: Ints, values: Ints) -> Ints:
            column = column.astype(np.int32)
            column[firsts] = values
            return column

        kept = np.ones(len(self), np.bool_)
        kept[ranges(firsts + 1, ends - firsts - 1)] = False
        sense_ids = np.array([senses[run[3]] for run in runs]) + len(self.senses)
        return replace(
            self,
            ends=changed(self.ends, self.ends[ends - 1]),
            vocabulary=self.vocabulary + words,
            ids=changed(self.ids, ids + len(self.vocabulary)),
            pos=changed(self.pos, pos),
            entities=changed(self.entities, self.entities[ends - 1]),
            senses=[*self.senses, *senses],
            sense_ids=changed(self.sense_ids, sense_ids),
        ).only(kept)


@dataclass(frozen=True, eq=False)
class Tagging:
    """What is known of some sentences before any rule is read."""

    words: Items
    names: Spans
    """Only the columns: whatever holds a `Names` keeps its corpus alive."""


def tagging_of(corpus: Corpus, sentences: range) -> Tagging:
    tagged = tag(corpus, sentences=sentences)
    parts, names = tagged.words.parts, Names(corpus, tagged.words)
    vocabulary, lower = intern([word.lower() for word in parts.vocabulary])
    pos = np.array([POS.index(name) for name in tagged.tagger.tags])[tagged.tag_ids]
    spans = tagged.words.sentence_bounds, parts.starts, parts.ends
    cases = np.array([word.isupper() + 2 * word.istitle() for word in parts.vocabulary]).clip(0, 2)
    columns = lower[parts.ids], pos, names.column(), cases[parts.ids], tagged.known.astype(np.uint8)
    unlisted = [UNLISTED], np.zeros(len(parts), np.int32)
    words = Items(corpus.text, corpus.language, *spans, vocabulary, *columns, *unlisted)
    return Tagging(words, Spans(names.firsts, names.lasts, names.kind_ids))


def items_of(tagging: Tagging, rules: RuleSet) -> Items:
    """Quotation marks are left out, since they may open and close anywhere in a phrase."""
    items = _looked_up(tagging.words, rules.lexicon)
    runs = list(_multiwords(items, rules.lexicon))
    taken = np.zeros(len(items), np.bool_)
    for first, end, _, _ in runs:
        taken[first:end] = True
    names = tagging.names
    for kind, pos in AMOUNTS.items():
        own = names.ids == list(KINDS).index(kind)
        long = own & (names.lasts - names.firsts > 1)
        runs += _free(names.firsts[long], names.lasts[long], taken, pos, UNLISTED)
    items = items.joined(runs)
    items = items.only(~items.where(QUOTES.__contains__))

    units, taken, runs = items.units(rules), np.zeros(len(items), np.bool_), []
    for rule in rules.names:
        runs += _free(*wanted(rule.pattern.find(units)), taken, PROPN, rule.sense)
    return items.joined(runs)


def wanted(found: Matches) -> tuple[Ints, Ints]:
    firsts, ends = found.captures.get(THIS, (found.firsts, found.ends))
    return firsts[firsts >= 0], ends[firsts >= 0]


def _free(firsts: Ints, ends: Ints, taken: Mask, pos: int, sense: Sense) -> list[Run]:
    """Take those of some runs that nothing has taken a part of."""
    before = np.append(0, np.cumsum(taken))
    is_free = before[firsts] == before[ends]
    firsts, ends = firsts[is_free], ends[is_free]
    taken[ranges(firsts, ends - firsts)] = True
    return [(a, b, pos, sense) for a, b in zip(firsts.tolist(), ends.tolist(), strict=True)]


def _looked_up(items: Items, lexicon: Lexicon) -> Items:
    """Give each word its sense. The lists know their own words best, and so mend tags."""
    keys, senses = list(map(squashed, items.vocabulary)), {UNLISTED: 0}
    as_noun = lexicon.nouns.numbered(list(map(noun_stems, keys)), senses)[items.ids]
    as_verb = lexicon.verbs.numbered(list(map(verb_stems, keys)), senses)[items.ids]
    pos, past = items.pos.copy(), items.where(is_past)
    gerund = items.where(lambda word: word.endswith("ing"))
    before_of = items.after(items.where({"of", "on", "against"}.__contains__)) > 0
    pos[(pos == VERB) & (as_noun > 0) & ~past & (~gerund & (as_verb == 0) | before_of)] = NOUN
    pos[(as_verb > 0) & (past | gerund & (as_noun == 0))] = VERB
    governs = np.isin(items.before(pos), PREPOSITIONS) & np.isin(items.after(pos), OPENING_OBJECT)
    pos[(as_verb > 0) & gerund & governs] = VERB
    stands_alone = (items.before(pos) == DET) & ~np.isin(items.after(pos), (ADJ, NOUN, PROPN))
    pos[(as_noun > 0) & past & stands_alone] = NOUN
    sense_ids = np.where((pos == VERB) & ((as_verb > 0) | ~past), as_verb, as_noun)
    is_bracket = items.where(BRACKETS.__contains__)
    pos[is_bracket] = POS.index("PUNCT")
    entities = np.where(is_bracket | (pos == VERB) & (as_verb > 0), 0, items.entities)
    return replace(items, pos=pos, entities=entities, senses=list(senses), sense_ids=sense_ids)


def _multiwords(items: Items, lexicon: Lexicon) -> Iterator[Run]:
    """Take the longest entry at each place, from left to right."""
    keys = [squashed(word) for word in items.vocabulary]
    nouns, verbs = lexicon.nouns.beginnings, lexicon.verbs.beginnings
    stems = [next(filter(verbs.__contains__, verb_stems(key)), "") for key in keys]
    may_open = np.array([key in nouns or bool(stem) for key, stem in zip(keys, stems, strict=True)])
    firsts = np.flatnonzero(may_open[items.ids])
    limits = np.minimum(
        items.bounds[owners_of(items.bounds)[firsts] + 1], firsts + LONGEST_MULTIWORD
    )
    ids, done = items.ids.tolist(), 0
    for first, limit in zip(firsts.tolist(), limits.tolist(), strict=True):
        if first < done:
            continue
        key, stem, rest, best = keys[ids[first]], stems[ids[first]], "", None
        for last in range(first + 1, limit):
            if keys[ids[last]] == "-":
                continue
            rest += keys[ids[last]]
            if stem and (sense := lexicon.verbs.senses.get(stem + rest)):
                best = first, last + 1, VERB, sense
            elif pos := lexicon.fixed.get(key + rest):
                best = first, last + 1, POS.index(pos), lexicon.noun(key + rest)
            elif (sense := lexicon.noun(key + rest)) is not UNLISTED:
                best = first, last + 1, NOUN, sense
            if key + rest not in nouns and stem + rest not in verbs:
                break
        if best:
            done = best[1]
            yield best
