"""The trained finder of people, organisations and places.

A linear model gives each word points for being outside any name, and for being the first, an inner,
the last or the only word of each kind. Viterbi's algorithm then picks the labels with the most
points among those that make whole names.
"""

from dataclasses import replace
from functools import cache

import numpy as np

from wordglass.arrays import Ints, Mask, ranges, run_bounds
from wordglass.corpus import Tokens
from wordglass.extraction.names.kinds import LEARNT, Spans
from wordglass.extraction.names.labels import CLOSES, KIND_IDS, OPENS, best_labels, labels_of
from wordglass.languages import Language
from wordglass.tagging.linear.model import Linear
from wordglass.tagging.linear.working import lead_step, span_votes
from wordglass.working import Step

FILE = "names.npz"
LANGS = ("en",)
LONGEST_RUN = 200
"""A longer run of words that could all be names is cut, since each word of it costs a step."""


@cache
def finder_of(language: Language) -> Linear:
    return Linear.load(language.model_file(FILE))


def learnt_spans(model: Linear, words: Tokens, sentence_bounds: Ints, taken: Mask) -> Spans:
    """Find names among the words that are not `taken`. Their ids are places in `LEARNT`."""
    places, points = model.points(words, sentence_bounds)
    places, points = places[~taken[places]], points[~taken[places]]
    if not len(places):
        return Spans(places, places, places)

    # Each run of words in doubt is a path of its own, since the words around it are outside.
    sentences = np.searchsorted(sentence_bounds, places, side="right")
    runs = run_bounds(places - np.arange(len(places)), sentences)
    depths = ranges(np.zeros(len(runs) - 1, np.intp), np.diff(runs))
    labels = best_labels(points, np.append(np.flatnonzero(depths % LONGEST_RUN == 0), len(places)))
    opens = OPENS[labels]
    return Spans(places[opens], places[CLOSES[labels]] + 1, KIND_IDS[labels[opens]])


def name_working(model: Linear, sentence: Tokens, name: range, kind: str, text: str) -> Step:
    """Show the name's lead over the best other reading of the same words."""
    votes, forms = span_votes(model, sentence.compact(), name), sentence[name.start : name.stop]
    features = [
        f"{form}: {feature[0].lower()}{feature[1:]}"
        for form, cast in zip(forms.types(), votes, strict=True)
        for feature, _ in cast
    ]

    def points_for(labels: list[int]) -> Ints:
        pairs = zip(votes, labels, strict=True)
        return np.array([points[label] for cast, label in pairs for _, points in cast])

    readings = {label: points_for(labels_of(key, len(name))) for key, label in LEARNT.items()}
    readings["no name"] = points_for([0] * len(name))
    own = readings.pop(LEARNT[kind])
    rival = max(readings, key=lambda label: readings[label].sum())
    title = f"Lead of {LEARNT[kind]} over the runner-up, {rival}, for “{text}”"
    note = (
        "Each feature of a word gives points to its being outside any name, and to its being the "
        "first, an inner, the last or the only word of each kind of name. The whole names with "
        "the most points win. A vote is how many more points a feature gives to one of these two "
        "readings than to the other."
    )
    lead = lead_step(title, LEARNT[kind], rival, features, own - readings[rival])
    return replace(lead, note=note)
