"""The tables that can be exported."""

from itertools import islice

from wordglass.api.exports import Export, whole
from wordglass.api.tags import judging, lattice, probabilities, sentences
from wordglass.api.workspace import Workspace
from wordglass.arrays import runs_of
from wordglass.tagging.tables import emission_table, transition_table
from wordglass.tagging.tagged import HEADER, sentence_count, tag
from wordglass.tagging.transitions import START
from wordglass.writing import Table

PATHS_LISTED = 100
TOKENS_A_SLICE = 20_000


def _tagged(workspace: Workspace, asked: sentences.TagsParameters) -> Table:
    corpus = workspace.corpus
    sentence_count(corpus)
    tagger, runs = asked.tagger_in(corpus), runs_of(corpus.sentence_bounds, TOKENS_A_SLICE)
    return HEADER, (row for run in runs for row in tag(corpus, tagger, sentences=run).rows())


def _paths(workspace: Workspace, asked: lattice.LatticeParameters) -> Table:
    header, rows = whole(asked.lattice(workspace))
    return header, islice(rows, PATHS_LISTED)


def _transitions(workspace: Workspace, asked: probabilities.TransitionsParameters) -> Table:
    model = asked.hmm(workspace.corpus.language)
    first = [*model.tags, START][asked.first_in(model.tags)]
    header, rows = whole(transition_table(model, first))
    before = f"{first} " * (asked.order > 2)
    return header, ([f"{before}{after}", *values] for after, *values in rows)


def _emissions(workspace: Workspace, asked: probabilities.EmissionsParameters) -> Table:
    return whole(emission_table(asked.hmm(workspace.corpus.language), asked.find, asked.by))


def _confusion(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    judged = asked.judgement(workspace)
    rows = zip(judged.tags, judged.confusion.tolist(), strict=True)
    return ["right tag", *judged.tags], ([right, *counts] for right, counts in rows)


def _accuracies(workspace: Workspace, asked: judging.GoldParameters) -> Table:
    return ("model", "words", "accuracy"), (
        (each.model, words, accuracy)
        for each in judging.judge(workspace, asked).accuracies
        for words, accuracy in each.values.items()
        if accuracy is not None
    )


TABLES = {
    "tags.words": Export("tags", "Every word’s tag", _tagged),
    "tags.paths": Export("tags.lattice", f"The best {PATHS_LISTED} paths", _paths),
    "tags.transitions": Export("tags.transitions", "Transitions", _transitions),
    "tags.emissions": Export("tags.emissions", "Emissions", _emissions),
    "tags.accuracy": Export("tags.judge", "Accuracy", _accuracies),
    "tags.tag-scores": Export(
        "tags.judge", "Each tag’s scores", lambda w, p: whole(p.judgement(w))
    ),
    "tags.confusion": Export("tags.judge", "The confusion matrix", _confusion),
}
