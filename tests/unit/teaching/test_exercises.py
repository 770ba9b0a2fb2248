from math import log, log10

import pytest

from wordglass import InputError
from wordglass.api import Workspace, call
from wordglass.api.teaching.exercises import exercises
from wordglass.api.teaching.topics import TOPICS
from wordglass.ngrams.smoothing import SMOOTHINGS
from wordglass.vectors.measures import MEASURES

ADA = {"questions": ["tfidf/textbook"], "seed": "week 3", "student": "Ada"}


def sheet(answers=(), **settings):
    settings = ADA | settings
    key = call(Workspace(), "teaching.sheet", settings).questions[0].key
    return call(Workspace(), "teaching.sheet", settings | {"answers": {key: list(answers)}})


@pytest.fixture(scope="module")
def counted():
    """Count, length, N and df, as Ada would find them from what her sheet shows."""
    [question] = sheet().questions
    documents = [datum.text.split() for datum in question.data]
    term, own = question.title.split("“")[1].split("”")[0], documents[int(question.title[-1]) - 1]
    return own.count(term), len(own), len(documents), sum(term in each for each in documents)


def marks(*answers):
    return [(step.mark, step.message) for step in sheet(map(str, answers)).questions[0].steps]


def test_a_sheet_worked_by_hand_gets_full_marks(counted):
    count, length, n, df = counted
    answers = count, length, f"{count}/{length}", n, df, f"{log(n / df):.3f}".replace(".", ",")
    found = sheet([*map(str, answers), f"{count}/{length} * ln({n}/{df})"])
    assert (found.score, found.right, found.answered) == (100, 7, 7)


def test_a_wrong_step_is_diagnosed_and_what_follows_from_it_is_told_apart(counted):
    count, length, n, df = counted
    idf = log10(n / df)
    *_, (_, cause), (mark, carried) = marks("", "", "", "", "", f"{idf:.4f}", count / length * idf)
    assert cause.endswith("is what log base 10 gives.")
    assert (mark, carried[:35]) == ("wrong", "This follows from your earlier step")


def test_careful_rounding_earns_the_mark_and_a_rough_answer_does_not(counted):
    count, length, n, df = counted
    careful = round(count / length, 3) * round(log(n / df), 3)
    assert f"{careful:.6f}" != f"{count / length * log(n / df):.6f}"
    assert marks(*[""] * 6, f"{careful:.6f}")[-1] == ("right", "")
    mark, message = marks(*[""] * 6, f"{careful:.1g}")[-1]
    assert (mark, "three significant digits" in message) == ("wrong", True)


def test_cells_that_were_accepted_may_be_added_up_as_they_were_typed():
    """They nearly cancel, so that their rounding shows in the sum."""
    settings = {"questions": ["keywords/log-likelihood"], "seed": "", "student": "Bo"}
    steps = exercises(**settings).exercises[0].asked
    typed = [f"{step.value:.2e}" for step in steps]
    total = sum(float(t) for t, s in zip(typed, steps, strict=True) if s.symbol[0] == "c")
    assert total > 1.02 * steps[-1].value
    assert sheet([*typed[:-1], f"{total:.2e}"], **settings).score == 100


def test_a_sheet_holds_no_value_but_the_constants():
    [question] = sheet(questions=["next/add-k"]).questions
    assert [(step.symbol, step.shown) for step in question.steps if step.shown] == [("k", "1")]
    assert not any(step.filled for step in question.steps)


def test_every_variant_is_a_question():
    assert {f"similarity/{name}" for name in MEASURES} <= TOPICS.keys()
    assert {f"next/{name}" for name in SMOOTHINGS} <= TOPICS.keys()


@pytest.mark.parametrize("topic", TOPICS)
def test_each_question_is_small_and_accepts_its_own_key(topic):
    for student in ("Ada", "Bo"):
        settings = {"questions": [topic], "student": student}
        [question] = call(Workspace(), "teaching.print", settings | {"key": True}).questions
        assert sum(len(datum.text.split()) for datum in question.data) <= 80
        assert 1 <= len(question.steps) <= 24
        # Three digits, as a calculator gives them: 1.1 for 1.10, and 47600.
        typed = [
            f"{float(f'{row[-1]:.2e}'):g}" for row in exercises([topic], student=student).rows()
        ]
        assert float(typed[-1]) not in (0, 1)
        assert sheet(typed, seed="", **settings).score == 100


@pytest.mark.parametrize("topic", TOPICS)
def test_each_step_of_each_question_says_something_of_a_wrong_answer(topic):
    [question] = sheet(["12345.678"] * 24, questions=[topic]).questions
    assert all(s.mark == "wrong" and s.message for s in question.steps if s.at is not None)


def keys(**settings):
    return [exercise.key for exercise in exercises(["tfidf/textbook"] * 2, **settings).exercises]


def test_each_student_seed_and_repeat_has_other_data():
    found = [key for n in range(30) for seed in "ab" for key in keys(student=f"s{n}", seed=seed)]
    assert len(set(found)) == 120


def test_the_way_a_name_is_typed_makes_no_difference():
    assert keys(student="Zoé  Ann ") == keys(student="zoe\u0301 ann")


@pytest.mark.parametrize(
    ("questions", "cause"), [(["tfidf"], "no question called"), (["hmm/path"] * 41, "up to 40")]
)
def test_a_bad_choice_of_questions_is_refused(questions, cause):
    with pytest.raises(InputError, match=cause):
        exercises(questions)
