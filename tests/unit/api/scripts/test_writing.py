import ast
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wordglass import Corpus, InputError, Source
from wordglass.api import Workspace, call
from wordglass.api.scripts.literals import laid_out, literal

AWKWARD = 'say """\nraise SystemExit  # \\N{x} {0} \'\'\' \u202e \ud800\\\n"'
MATRIX = {"operation": "tfidf.matrix", "parameters": {}}
TEXTS = st.text(st.sampled_from("'\"\\\n\r\0 aé\u2028\u202e\ud800😀") | st.characters())


def written(corpus, *questions, **parameters):
    return call(Workspace(corpus), "scripts.view", {"questions": list(questions), **parameters})


@given(TEXTS | st.lists(TEXTS) | st.dictionaries(TEXTS, st.lists(TEXTS), max_size=3))
@example(AWKWARD)
def test_any_text_is_one_literal_in_which_nothing_hides(value):
    source = laid_out(literal(value))
    assert ast.literal_eval(source) == value
    assert source.replace("\n", "").isprintable()


def test_the_opening_example_is_short_and_plain(listings):
    working = {"operation": "tfidf.working", "parameters": {"term": "two", "document": 0}}
    script = written(listings, working, {"operation": "outline", "parameters": {}}, MATRIX)
    assert script.on_corpus == (
        "from wordglass import term_matrix, tfidf\n\n"
        'table = tfidf(corpus, "textbook")\n'
        "print(term_matrix(table))\n\n"
        'print(table.working("two", 0))\n'
    )
    assert "a two bedroom house with a washer hookup\n" in script.script


def labelled(*decades):
    return tuple(
        Source(f"s{n}", f"{n} of {d}", labels={"decade": d}) for n, d in enumerate(decades)
    )


@pytest.mark.parametrize(
    "corpus",
    [
        Corpus.from_text(AWKWARD, split="lines"),
        Corpus.from_texts([AWKWARD, "Deux mots."], [AWKWARD, ""], lang="fr"),
        Corpus.from_texts(["One. Two.", "Three."], ["a", "b"]).edited(split="sentences"),
        Corpus.from_text("Many words here. " * 500 + "\n\nFew."),
        Corpus(labelled("1990s", "1980s", "1990s"), group="decade"),
        Corpus(labelled(*["1990s", "1980s"] * 20), group="decade"),
    ],
)
def test_the_script_reads_the_same_documents(screen, corpus):
    matrix, [table] = screen(corpus, "tfidf.matrix", rows=99)
    assert table.header()[1:] == [label.name for label in matrix.columns]
    assert list(table.rows()) == [[r.term, *(v or 0 for v in r.values[0])] for r in matrix.rows]


def test_other_documents_have_a_file_of_another_name():
    names = {written(Corpus.from_text("word " * 1000 + last), MATRIX).file for last in "bc"}
    assert len(names) == 2
    assert all(re.fullmatch(r"documents-\w{8}\.json", name) for name in names)


def test_the_python_views_own_code_is_given_what_the_view_has_ready(listings):
    names = {}
    exec(written(listings, code="n = np.sum(wordglass.tfidf(corpus).of('two'))").script, names)
    assert names["n"] == pytest.approx(2 * 0.050683, abs=1e-6)


def test_a_view_with_no_result_says_so(listings):
    with pytest.raises(InputError, match="no result"):
        written(listings)
