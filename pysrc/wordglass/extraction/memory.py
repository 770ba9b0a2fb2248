"""What each sentence gave last time, so that an edit reads only the sentences that it touches."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordglass.arrays import Ints
from wordglass.corpus import Corpus
from wordglass.extraction.events import Findings, findings_of
from wordglass.extraction.passage import passage_of
from wordglass.extraction.rules.rule_set import RuleSet
from wordglass.extraction.templates import Event, copies_of

MOST_CONTEXTS = 8
"""Of a sentence that comes again and again, each time after others, this many are kept."""

Wording = tuple[str, bytes, bool]
"""A sentence's text with the gap before it, where its tokens lie, and if pronouns stop at it."""


class _Found(NamedTuple):
    """What a sentence gave when it was sentence `number`, at offset `start`."""

    context: list[Wording]
    """The sentences before it that its pronouns depend on."""
    number: int
    start: int
    findings: Findings

    def moved(self, number: int, start: int) -> Findings:
        characters, sentences = start - self.start, number - self.number
        if not (characters or sentences):
            return self.findings
        events = [
            Event(e.rule, number, e.start + characters, e.end + characters, e.form, fills)
            for e in self.findings.events
            for fills in [copies_of(e.fills, characters, sentences)]
        ]
        return Findings(events, [(at + characters, name) for at, name in self.findings.names])


class Memory:
    """It holds the last run of sentences that it read, and no more.

    What a sentence gives depends on the rules, the language, its own `Wording`, and that of the
    sentences that its pronouns lead back through.
    """

    def __init__(self) -> None:
        self._under: tuple[RuleSet, str] | None = None
        self._found: dict[Wording, list[_Found]] = {}

    def read(self, corpus: Corpus, rules: RuleSet, run: range, openings: Ints) -> Findings:
        # Imported words are not always those that the text would be cut into.
        if corpus.imported:
            return findings_of(passage_of(corpus, rules, run, openings))
        known = self._found if self._under == (rules, corpus.lang) else {}
        starts, wordings = _wordings(corpus, run, openings)
        found: dict[int, _Found] = {}
        for row, wording in enumerate(wordings):
            for each in known.get(wording, ()):
                if each.context == wordings[max(row - len(each.context), 0) : row]:
                    found[row] = each

        if new := [row for row in range(len(run)) if row not in found]:
            passage = passage_of(corpus, rules, run[new[0] : new[-1] + 1], openings)
            (events, names), reach = findings_of(passage), passage.reach()
            numbers, offsets = [each.sentence for each in events], [at for at, _ in names]
            for row in new:
                number, (start, end) = run[row], starts[row : row + 2]
                own = Findings(
                    events[bisect_left(numbers, number) : bisect_left(numbers, number + 1)],
                    names[bisect_left(offsets, start) : bisect_left(offsets, end)],
                )
                context = wordings[reach.get(number, number) - run.start : row]
                found[row] = _Found(context, number, start, own)

        self._under, self._found, whole = (rules, corpus.lang), {}, Findings([], [])
        for row, wording in enumerate(wordings):
            each, alike = found[row], self._found.setdefault(wording, [])
            if len(alike) < MOST_CONTEXTS and all(each.context != o.context for o in alike):
                alike.append(each)
            if any(each.findings):
                events, names = each.moved(run[row], starts[row])
                whole.events.extend(events)
                whole.names.extend(names)
        return whole


def _wordings(corpus: Corpus, run: range, openings: Ints) -> tuple[list[int], list[Wording]]:
    """Give the offsets that bound the wordings, too."""
    bounds = corpus.sentence_bounds[run.start : run.stop + 1]
    tokens, bounds = corpus.tokens[bounds[0] : bounds[-1]], bounds - bounds[0]
    edges = np.append(tokens.starts[0], tokens.ends)
    sizes = np.stack([tokens.ends - tokens.starts, np.diff(edges)], 1)
    cuts, places = sizes.tobytes(), (bounds * sizes[0].nbytes).tolist()
    starts, text, opening = edges[bounds].tolist(), corpus.text, set(openings.tolist())
    rows = zip(run, pairwise(starts), pairwise(places), strict=True)
    return starts, [(text[a:b], cuts[c:d], n in opening) for n, (a, b), (c, d) in rows]
