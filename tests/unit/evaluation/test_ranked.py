from math import log2

import pytest

from wordglass import InputError
from wordglass.evaluation.contingency import Contingency
from wordglass.evaluation.ranked import MEASURES, JudgedRanking
from wordglass.evaluation.runs import judge_run


@pytest.fixture
def judged():
    """Relevant hits at ranks 1, 3 and 4, and one relevant document missed."""
    return JudgedRanking("abcde", {"a": 1, "b": 0, "c": 3, "d": 1, "z": 2}, k=3)


def test_measures_worked_by_hand(judged):
    dcg, ideal = [1, 3 / 2, 1 / log2(5)], [3, 2 / log2(3), 1 / 2, 1 / log2(5)]
    assert {name: judged.score(name) for name in MEASURES} == pytest.approx(
        {
            "p_at_k": 2 / 3,
            "r_at_k": 2 / 4,
            "ap": (1 + 2 / 3 + 3 / 4) / 4,
            "ndcg_at_k": sum(dcg[:2]) / sum(ideal[:3]),
            "ndcg": sum(dcg) / sum(ideal),
        }
    )


def test_the_curve_takes_the_best_precision_to_its_right(judged):
    assert judged.curve() == [1, 1, 1, 0.75, 0.75, 0.75, 0.75, 0.75, 0, 0, 0]


def test_the_table_counts_all_hits_or_the_first(judged):
    assert judged.table(documents=10) == Contingency(3, 2, 1, 4)
    assert judged.table(top=2) == Contingency(1, 1, 3)


def test_a_long_sum_still_adds_up():
    names = [str(number) for number in range(200)]
    total = JudgedRanking(names, dict.fromkeys(names[::2], 1)).working("ap").inputs[0]
    shown = sum(row.values[-1] for row in total.breakdown.rows)
    assert shown + total.breakdown.rest == pytest.approx(total.value)


def test_a_judged_query_that_found_nothing_scores_zero():
    run = judge_run({"1": ["a"], "unjudged": ["a"]}, {"1": {"a": 1}, "2": {"b": 1}})
    assert run.mean("ap") == 0.5


def test_nothing_relevant_is_no_division_by_zero():
    assert {JudgedRanking("ab", {"a": 0}).score(name) for name in MEASURES} == {0}


def test_a_document_cannot_be_ranked_twice():
    with pytest.raises(InputError, match="twice"):
        JudgedRanking("aba", {"a": 1})
