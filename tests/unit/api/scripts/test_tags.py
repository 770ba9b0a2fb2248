from itertools import islice

import pytest

from wordglass import Corpus

TRAINING = 'the/D can/N rusts/V "/Q\nwe/P can/V fish/V\nthe/D fish/N can/V rust/V'
GOLD = "The/DET can/NOUN rusts/VERB\nWe/PRON can/AUX zorble/VERB"
OWN = {"training": TRAINING, "order": 2}


@pytest.fixture
def corpus():
    return Corpus.from_text("We can fish. The old man the boats. I don't like that can. Bye.")


@pytest.mark.parametrize(
    "options",
    [{}, {"model": "hmm", **OWN}, {"model": "baseline"}, {"start": 1, "count": 2}],
)
def test_the_text(screen, corpus, options):
    page, [table] = screen(corpus, "tags", **options)
    assert list(table.rows()) == [
        (each.document, each.sentence + 1, token.text, w.form, w.tag, "yes" if w.known else "no")
        for each in page.sentences
        for token in each.tokens
        for w in token.parts
    ]


@pytest.mark.parametrize(("model", "rival"), [("hmm", "linear"), ("linear", "hmm")])
def test_where_a_rival_differs(screen, corpus, model, rival):
    page, [_, differing] = screen(corpus, "tags", model=model, rival=rival, **OWN)
    assert [row[-1] for row in differing.rows()] == [each.tag for each in page.dissents] != []


@pytest.mark.parametrize("options", [{"sentence": 1}, {"typed": "Je le donne", "lang": "fr"}])
def test_the_lattice(screen, corpus, options):
    drawn, [paths] = screen(corpus, "tags.lattice", **options)
    assert [row[:-1] for row in islice(paths.rows(), 5)] == [path.tags for path in drawn.best]


def test_a_chosen_path_and_a_step_of_viterbi(screen, corpus):
    drawn, [_, path, kept] = screen(corpus, "tags.lattice", path=list("PNVQ"), step=1, **OWN)
    assert (path.tags, path.transitions) == (drawn.chosen.tags, drawn.chosen.transitions)
    assert [row[0].split() for row in kept.rows()] == [each.tags for each in drawn.survivors]


@pytest.mark.parametrize("options", [{"first": "DET"}, {"first": ""}, OWN])
def test_transitions(screen, corpus, options):
    drawn, [table] = screen(corpus, "tags.transitions", **options)
    assert table.header()[1:] == drawn.columns
    assert list(table.rows()) == [[t, *v] for t, v in zip(drawn.rows, drawn.values, strict=True)]


def test_emissions(screen, corpus):
    drawn, [table] = screen(corpus, "tags.emissions", find="Ca", by="VERB")
    rows = [[word, *values] for word, values in zip(drawn.words, drawn.values, strict=True)]
    assert list(islice(table.rows(), len(rows))) == rows


def test_judging(screen, corpus):
    verdict, [accuracy, scores, confusion] = screen(corpus, "tags.judge", gold=GOLD)
    own, baseline = (each.values for each in verdict.accuracies)
    assert list(accuracy.rows()) == [(group, own[group], baseline[group]) for group in own]
    assert list(scores.rows()) == [tuple(vars(each).values()) for each in verdict.scores]
    assert [list(row[1:]) for row in confusion.rows()] == verdict.confusion


def test_confused_words(screen, corpus):
    cell = {"wanted": "NOUN", "found": "AUX", "model": "baseline"}
    confused, [words] = screen(corpus, "tags.confused", gold=GOLD, **cell)
    assert words == [each.word for each in confused.words] == ["can"]


@pytest.mark.parametrize(
    ("operation", "cell"),
    [
        ("tags.working", {"sentence": 2, "word": 2}),
        ("tags.working", {"sentence": 1, "word": 2, "model": "hmm"}),
        ("tags.path", {"typed": "we can fish", "tags": list("PVV"), **OWN}),
        ("tags.path", {"typed": "we can fish", "tags": list("PV"), "whole": False, **OWN}),
        ("tags.transition", {"first": "DET", "previous": "ADJ", "tag": "NOUN"}),
        ("tags.transition", {"previous": "DET", "tag": "NOUN"}),
        ("tags.emission", {"word": "can", "tag": "AUX"}),
        ("tags.score", {"gold": GOLD, "score": "known"}),
        ("tags.score", {"gold": GOLD, "score": "recall", "tag": "VERB", "model": "hmm"}),
    ],
)
def test_workings(same_working, corpus, operation, cell):
    same_working(corpus, operation, **cell)
