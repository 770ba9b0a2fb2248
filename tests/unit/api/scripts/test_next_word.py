from math import inf

import pytest

OWN = {"order": 2, "smoothing": "add-k", "constant": 0.5, "learn_from": "documents"}
SENTENCE = "a two bedroom house with a dryer"
PAIR = {"first": "a two bedroom house", "second": "a three bedroom house"}


@pytest.mark.parametrize("recipe", [{}, OWN])
def test_suggestions(screen, listings, recipe):
    found, [table] = screen(listings, "suggest", after="with a w", complete=True, **recipe)
    assert list(table.rows()) == [(s.word, s.probability, s.origin) for s in found.suggestions]


def test_the_forms_of_the_chain_rule(screen, listings):
    found, printed = screen(listings, "chain", of=SENTENCE, **OWN)
    for form, table, totals in zip(found.forms, printed[::2], printed[1::2], strict=True):
        assert [row[::2] for row in table.rows()] == [(f.word, f.probability) for f in form.factors]
        assert totals.startswith(f"product {form.probability:.4g}, perplexity")
    assert printed[-1].endswith(f"{found.forms[-1].perplexity:.4g}")


def test_guesses(screen, listings):
    found, [table] = screen(listings, "guesses", of=SENTENCE, **OWN)
    assert list(table) == found.guesses


def test_a_comparison(screen, listings):
    found, [table, whole] = screen(listings, "compare", **PAIR, **OWN)
    assert table.stretches == found.stretches
    assert whole == found.whole


def test_generation(screen, listings):
    chance = {"after": "a", "words": 6, "seed": 7, "temperature": 0.5, "draw": 1}
    found, [text, draws, candidates] = screen(listings, "generate", **chance, **OWN)
    assert text == found.text
    assert draws.draws == found.draws
    assert list(candidates.rows()) == [(each.word, each.chance) for each in found.candidates]


@pytest.mark.parametrize("constant", [None, 0.25])
def test_overfitting(screen, listings, constant):
    found, [table] = screen(listings, "overfitting", smoothing="add-k", constant=constant)
    expected = [
        (curve.smoothing, order, held_back or inf, learned or inf)
        for curve in found.curves
        for order, (held_back, learned) in enumerate(
            zip(curve.held_back, curve.learned, strict=True), 1
        )
    ]
    assert list(table.rows()) == expected


@pytest.mark.parametrize(
    ("operation", "cell"),
    [
        ("suggest.working", {"after": "with a w", "complete": True, "word": "washer"}),
        ("suggest.working", {"after": "with a", "end": True}),
        *(
            ("chain.working", {"of": SENTENCE, "quantity": quantity, "at": 2, "word": "and"})
            for quantity in ("factor", "surprise", "rank", "instead", "product", "log")
        ),
        ("chain.working", {"of": SENTENCE, "quantity": "perplexity", "form": 3}),
        ("chain.working", {"of": SENTENCE, "quantity": "factor", "form": 0, "at": 3}),
        ("compare.working", PAIR),
        ("compare.working", {**PAIR, "stretch": 1}),
        ("generate.working", {"seed": 3, "draw": 1, "word": "two"}),
    ],
)
def test_workings(same_working, listings, operation, cell):
    same_working(listings, operation, **cell, **OWN)


def test_the_working_of_a_point(same_working, listings):
    same_working(listings, "overfitting.working", curve="add-k", order=2, held=False)
