"""A linear model: each feature of a word gives points to each label, and the most points win."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from wordglass.arrays import Ints, Mask, packed, unpacked
from wordglass.corpus import Tokens
from wordglass.tagging.linear.count import WORDS_AT_ONCE, Count, sizes_of
from wordglass.tagging.linear.features import Template
from wordglass.tagging.linear.lexicon import Lexicon
from wordglass.tagging.linear.traits import AFFIXES, Traits
from wordglass.tagging.linear.votes import Ballots, Votes, points_in
from wordglass.tagging.linear.working import lead_working
from wordglass.working import Step

RoundVotes = Mapping[Template, Votes]


class Linear:
    cuts_tokens = True

    def __init__(
        self, tags: list[str], traits: Traits, votes: Sequence[RoundVotes], leads: Sequence[int]
    ) -> None:
        self.tags, self.traits, self.votes, self.settling_leads = tags, traits, votes, leads
        sizes = sizes_of(traits, tags)
        self.tables = [
            {template: Ballots(each[template], template.size(sizes)) for template in each}
            for each in votes
        ]

    def counts(self, words: Tokens, sentence_bounds: Ints) -> Iterator[Count]:
        """Yield the count as it stands after each round."""
        count = Count(self.traits, self.tags, words, sentence_bounds)
        for number, (tables, lead) in enumerate(zip(self.tables, self.settling_leads, strict=True)):
            (count.go_on if number else count.open)(tables, lead)
            yield count

    def tag(self, words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Mask]:
        *_, count = self.counts(words, sentence_bounds)
        return count.guesses[count.is_word] - 1, count.known[count.is_word]

    def count_for_last_round(self, words: Tokens, sentence_bounds: Ints) -> Count:
        *_, count = islice(self.counts(words, sentence_bounds), len(self.tables) - 1)
        return count

    def points(self, words: Tokens, sentence_bounds: Ints) -> tuple[Ints, Ints]:
        """For spans: give the words that reach the last round, and each label's points there."""
        count = self.count_for_last_round(words, sentence_bounds)
        blocks = np.split(count.doubts, range(WORDS_AT_ONCE, len(count.doubts), WORDS_AT_ONCE))
        totals = np.concatenate(list(map(count.scorer(self.tables[-1]), blocks)))
        points = points_in(totals, len(self.tags), len(self.tables[-1]))
        return np.searchsorted(np.flatnonzero(count.is_word), count.doubts), points

    def working(self, sentence: Tokens, word: int) -> Step:
        return lead_working(self, sentence.compact(), word)

    def save(self, path: Path) -> None:
        arrays = {"tags": packed(self.tags), **self.traits.lexicon.arrays(), **self.traits.affixes}
        arrays["settling_leads"] = np.array(self.settling_leads, "<i4")
        for number, each in enumerate(self.votes):
            # Small steps between keys, and points a label at a time, compress best.
            steps = [np.diff(votes.keys, prepend=0) for votes in each.values()]
            points = np.concatenate([votes.points for votes in each.values()])
            arrays[f"templates{number}"] = packed(map(str, each))
            arrays[f"sizes{number}"] = np.array(list(map(len, steps)), "<i4")
            arrays[f"steps{number}"] = np.concatenate(steps).astype("<i4")
            arrays[f"points{number}"] = np.ascontiguousarray(points.T, np.int8)
        np.savez_compressed(path, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: Path) -> Linear:
        with np.load(path) as file:
            traits = Traits(Lexicon.from_arrays(file), {name: file[name] for name in AFFIXES})
            leads = file["settling_leads"].tolist()
            votes = [_votes_in(file, number) for number in range(len(leads))]
            return cls(unpacked(file["tags"]), traits, votes, leads)


def _votes_in(file: Mapping[str, Ints], number: int) -> RoundVotes:
    cuts = np.cumsum(file[f"sizes{number}"])[:-1]
    keys = map(np.cumsum, np.split(file[f"steps{number}"], cuts))
    votes = map(Votes, keys, np.split(file[f"points{number}"].T, cuts))
    return dict(zip(map(Template.parse, unpacked(file[f"templates{number}"])), votes, strict=True))
