from pytest import approx

from wordglass import judge, train_hmm
from wordglass.evaluation.measures import scores_of
from wordglass.tagging.baseline import MostFrequent

TAGGER = MostFrequent(train_hmm("the/D dog/N cat/N fish/N runs/V"))
GOLD = "the/D dog/N runs/V\nthe/D runs/N stop/V\nbirds/N fish/V"


def test_8_right_of_10_found_and_16_wanted():
    scores = scores_of(8, 10, 16)
    assert (scores.precision, scores.recall, scores.f) == approx((0.8, 0.5, 0.615), abs=5e-4)


def test_accuracy_on_known_and_unknown_words():
    judged = judge(GOLD, TAGGER)
    assert [judged.accuracy(g).value for g in ("all", "known", "unknown")] == [5 / 8, 4 / 6, 1 / 2]


def test_the_confusion_matrix_has_a_row_for_each_right_tag():
    judged = judge(GOLD, TAGGER)
    assert judged.confusion.tolist() == [[2, 0, 0], [0, 2, 1], [0, 2, 1]]
    assert judged.words_in("V", "N").tolist() == [5, 7]


def test_each_score_equals_its_working():
    judged = judge(GOLD, TAGGER)
    assert list(judged.rows())[2] == ("V", 3, 1 / 2, approx(1 / 3), approx(0.4))
    for tag, _, *scores in judged.rows():
        assert [judged.working(tag, name).value for name in ("precision", "recall", "f")] == scores


def test_another_tag_set_is_named():
    assert "cannot get them right: DT, NN" in judge("the/DT dog/NN").notes()[0]
