import pytest

from wordglass import Corpus
from wordglass.api import Workspace, call
from wordglass.api.exports import table_of
from wordglass.extraction.rules import rule_text

LISTINGS = {"rules": "listings"}
EDITED = {"edited": rule_text("listings") + '\n# """ \\n is only a comment\n'}


@pytest.fixture
def report():
    return Corpus.from_text(
        "Guerrillas bombed a bank in San Salvador on 19 April. Roberto Garcia was killed."
    )


@pytest.fixture
def keyed(listings):
    """The listings' own templates as their key, but for one value."""
    records = call(Workspace(listings), "extract.records", LISTINGS).text
    assert "fireplace" in records
    return {**LISTINGS, "key": records.replace("fireplace", "garden")}


@pytest.mark.parametrize("options", [LISTINGS, EDITED, {**LISTINGS, "find": "Washer"}])
def test_templates(screen, listings, options):
    drawn, [table] = screen(listings, "extract.templates", **options)
    assert (
        [(row[0], *row[2:]) for row in table.rows()]
        == [
            (each.name, *("; ".join(value.text for value in slot) for slot in each.slots))
            for each in drawn.templates
        ]
        != []
    )


def test_a_paste_is_one_report(screen, report):
    drawn, [table] = screen(report, "extract.templates")
    assert (len(table.reports), len(table.templates)) == (drawn.reports, drawn.total) == (1, 1)


def test_layers(screen, report):
    _, [table] = screen(report, "extract.layers", start=1)
    _, exported = table_of(Workspace(report), "extract.marks", {"start": 1})
    assert list(table.rows()) == list(exported) != []


@pytest.mark.parametrize("start", [0, 1])
def test_names(screen, report, start):
    drawn, [found] = screen(report, "extract.names", start=start)
    marked = [(name.text, name.kind) for each in drawn.sentences for name in each.names]
    assert [(name.text, name.kind) for name in found] == marked != []


def test_scores_and_faults(screen, same_working, listings, keyed):
    verdict, [table] = screen(listings, "extract.score", **keyed)
    assert [(row[0], *row[-3:]) for row in table.rows()] == [
        (each.slot, each.precision, each.recall, each.f) for each in verdict.slots
    ]
    faulty = [each.slot for each in verdict.slots if each.missed]
    assert len(faulty) == 2
    for slot in faulty:
        listed, [table] = screen(listings, "extract.faults", **keyed, slot=slot)
        assert sorted(row[-1] for row in table.rows()) == sorted(f.text for f in listed.faults)
        same_working(listings, "extract.measure", **keyed, slot=slot, measure="recall")


def test_workings(same_working, report):
    same_working(report, "extract.name", sentence=0, name=1)
    same_working(report, "extract.fill", report=0, template=0, slot="date")
