import pytest

from wordglass import Corpus, Source

MARKS = [
    {"source": "7", "start": 0, "end": 10},
    {"source": "7", "start": 15, "end": 28, "right": False},
    {"source": "7", "start": 30, "end": 38},
]
MARKED = {"query": "strong *", "marks": MARKS}
CAPTURING = '[lower="strong|weak"] what:[]'


@pytest.fixture
def corpus():
    return Corpus((Source("7", "Strong tea and strong coffee. Weak tea, strong tea."),))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"query": r"\w+g (t|c)", "kind": "regex", "sort": ["R1", "hit"]},
        {"query": CAPTURING, "only": ["tea"]},
        *({**MARKED, "show": show} for show in ("unmarked", "right", "wrong", "missed")),
    ],
)
def test_lines(same_lines, corpus, options):
    same_lines(corpus, "patterns.lines", **options)


@pytest.mark.parametrize("tally", [False, True])
def test_captures(screen, corpus, tally):
    page, [table] = screen(corpus, "patterns.captures", query=CAPTURING, tally=tally)
    assert [list(row) for row in table.rows()] == page.rows


def test_judging(screen, corpus):
    scores, [judged] = screen(corpus, "patterns.judge", **MARKED)
    assert judged.table == scores.table


def test_proposals(screen, corpus):
    proposed, [table] = screen(corpus, "patterns.propose", marks=MARKS)
    assert table.ranked() == proposed.proposals != []


def test_a_tree(screen):
    corpus = Corpus.from_text("(NP (N coffee))\n(NP (A strong) (N tea))")
    drawn, [brackets] = screen(corpus, "patterns.tree", number=1)
    assert brackets == drawn.brackets == "(NP (A strong) (N tea))"


def test_the_working(same_working, corpus):
    same_working(corpus, "patterns.working", query="tea")
