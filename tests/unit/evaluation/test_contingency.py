import pytest

from wordglass import InputError
from wordglass.api import Workspace, call
from wordglass.evaluation.contingency import Contingency, contingency_of


def test_eight_found_two_wrong_and_eight_missed():
    expected = {"precision": 0.8, "recall": 0.5, "f": 0.615}
    assert Contingency(8, 2, 8).scores() == pytest.approx(expected, abs=5e-4)


def test_accuracy_needs_the_fourth_cell():
    assert Contingency(8, 2, 8, 82).score("accuracy") == 0.9
    with pytest.raises(InputError, match="four cells"):
        Contingency(8, 2, 8).score("accuracy")


def test_sets_are_counted_into_the_cells():
    assert contingency_of("abc", "cdef", total=10) == Contingency(1, 2, 3, 4)


def test_an_empty_table_scores_zero_and_says_why():
    table = Contingency(0, 0, 0, 0)
    assert set(table.scores().values()) == {0}
    assert [note.split(",")[0] for note in table.notes()] == [
        "Nothing was retrieved",
        "Nothing is relevant",
    ]


def test_counts_may_pass_32_bits():
    assert Contingency(2**31, 2**31, 0).score("precision") == 0.5


@pytest.mark.parametrize("cell", [-1, 1.5, 10**16])
def test_a_cell_is_a_whole_number(cell):
    with pytest.raises(InputError, match="whole number"):
        Contingency(1, cell, 1)


def test_each_working_ends_in_its_cell():
    cells = {"true_positives": 8, "false_positives": 2, "false_negatives": 8, "true_negatives": 5}
    scores = call(Workspace(), "relevance.table", {"counts": cells}).scores
    assert len(scores) == 4
    for score in scores:
        asked = {"counts": cells, "score": score.name}
        [shown] = call(Workspace(), "relevance.table.working", asked).derivations
        assert shown.step.value == score.value
