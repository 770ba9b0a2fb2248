import re
import signal
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus, InputError, WordSettings
from wordglass.patterns import expressions, time_limit
from wordglass.patterns.captures import Captures, Tally, relative_frequency
from wordglass.patterns.queries import KINDS, commonest_word, concordance, kind_of

TEXT = "The houses don’t fit. A big old House, the U.S. house? Warehouses cost $3.50."
VERSES = [
    "In the beginning.\n\nLet there be light.",
    "Au commencement.\nLa terre.\nQue la lumière soit!",
    "Im Anfang.\nDie Erde.\nEs werde Licht!\n\n",
]


def found(text, query, kind="auto", **settings):
    return concordance(
        Corpus.from_texts([text], words=WordSettings(**settings)), query, kind
    ).texts()


@pytest.mark.parametrize(
    ("query", "kind", "expected"),
    [
        ("house", "word", ["House", "house"]),
        ("don't", "word", ["don’t"]),
        ("house, the", "word", ["House, the"]),
        ("the|the houses", "word", ["The houses", "the"]),
        ('"big old"', "word", ["big old"]),
        ("fit|U.S.|cost", "word", ["fit", "U.S.", "cost"]),
        ("fit|w*s", "wildcard", ["fit", "Warehouses"]),
        ("U.S.", "word", ["U.S."]),
        ("$3.50", "word", ["$3.50"]),
        ("?", "word", ["?"]),
        ("*house?", "wildcard", ["houses", "Warehouses"]),
        ("the *", "wildcard", ["The houses", "the U.S."]),
        ("*o*s*s", "wildcard", ["houses", "Warehouses"]),
        (r"[Hh]ouse\b", "regex", ["House", "house"]),
        (r"\w+n't", "regex", ["don’t"]),
        (r"^\w+", "regex", ["The"]),
        ('"house"', "tokens", ["house"]),
        ('[pos="ADJ"]+ [lemma="house"]', "tokens", ["big old House"]),
        ('[] "fit"', "tokens", ["don’t fit"]),
    ],
)
def test_a_query_is_read_by_its_look(query, kind, expected):
    assert (kind_of(query), found(TEXT, query)) == (kind, expected)


def test_two_plus_signs_are_no_repeat():
    assert found("C++ and Cobol", "C++") == ["C++"]


def test_words_follow_the_word_settings():
    assert found(TEXT, "house", lowercase=False) == ["house"]
    assert found(TEXT, "housing", form="stem") == ["houses", "House", "house"]
    assert found(TEXT, "the", stop_words=True) == ["The", "the"]


def test_captures_turn_listings_into_a_column(listings):
    hits = concordance(listings, r"(\w+) bedroom (?P<kind>house)?")
    assert list(Captures(hits).header()) == ["document", "hit", "1", "kind"]
    assert (hits.texts("1"), hits.texts("kind")) == (
        ["two", "two", "three"],
        ["", "house", "house"],
    )
    tally = Tally(concordance(listings, 'size:[] "bedroom"'))
    assert list(tally.rows()) == [["two", 2], ["three", 1]]
    assert tally.lines("three").document_names() == ["3"]
    assert relative_frequency(hits).value == pytest.approx(3 / 23 * 1e6)


def test_hits_and_their_context_stay_in_their_document(listings):
    assert not len(concordance(listings, r"dryer\s+a"))
    assert list(concordance(listings, "hookup", context=12).rows()) == [
        ["2", "a washer", "hookup", ""]
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "un été final\nfin",
        unicodedata.normalize("NFD", "un été final\nfin"),
        "un\xa0été ﬁ\xadnal\r\nfin",
    ],
)
def test_an_expression_sees_one_spelling_and_lands_on_the_text_as_typed(typed):
    hits = concordance(Corpus.from_texts(["😀 é\u0301", typed]), r"un (été) (f\w+l)$")
    [span] = hits.spans()
    assert typed[span.start : span.end] == typed.splitlines()[0]
    assert [hits.texts("1")[0], hits.texts("2")[0]] == typed.split()[1:3]


def test_a_wrap_is_a_space_unless_the_expression_speaks_of_lines():
    text = (
        "The agent showed us round a light and airy flat with a two \n"
        "  bedroom annexe at the end of the garden, and then left us in the\n"
        "hall to think it over."
    )
    assert found(text, r"(\w+) bedroom|the hall") == ["two bedroom", "the hall"]
    assert found(text, r"^\w+") == ["The", "hall"]


WORDS = st.lists(st.sampled_from(["x", "a", "B", "b", "é", "e", "f"]), min_size=1, max_size=12)
KEYS = st.lists(st.sampled_from(["L2", "L1", "hit", "R1", "R3"]), max_size=3)


@given(st.lists(WORDS, min_size=1, max_size=3), KEYS)
def test_sorting_equals_a_plain_sort(documents, keys):
    def key(hit):
        document, place = hit
        words = dict(enumerate(documents[document]))
        distances = [0 if k == "hit" else int(k[1]) * (1 if k[0] == "R" else -1) for k in keys]
        return [
            ["", "a", "b", "e", "é", "f", "x"].index(words.get(place + d, "").lower())
            for d in distances
        ]

    hits = [(d, n) for d, words in enumerate(documents) for n in range(len(words))]
    lines = concordance(Corpus.from_texts(map(" ".join, documents)), "[]").sorted(*keys)
    assert [(int(s.source) - 1, s.start // 2) for s in lines.spans()] == sorted(hits, key=key)


def test_a_hit_has_the_same_line_of_its_translations():
    corpus = Corpus.from_texts(VERSES, ["en", "fr", "de"])
    hits = concordance(corpus, "light")
    assert hits.header()[4:] == ["en", "fr", "de"]
    assert next(hits.rows())[5:] == ["Que la lumière soit!", "Es werde Licht!"]
    assert len(concordance(corpus, "light", parallel=False).header()) == 4


def test_texts_that_cannot_be_paired_say_so():
    corpus = Corpus.from_texts(["a\nb", "a\nb\nc"], ["en", "fr"])
    assert concordance(corpus, "a").alignment is None
    with pytest.raises(InputError, match="en has 2, fr has 3"):
        concordance(corpus, "a", parallel=True)


def test_poems_of_the_same_length_are_no_translations():
    poems = ["\n".join("la " * (5 + line % step) for line in range(14)) for step in (2, 3)]
    assert concordance(Corpus.from_texts(poems), "la").alignment is None


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="The page's worker brings the timer.")
@pytest.mark.parametrize("query", ["(a+)+$", '"(a+)+"'])
def test_a_runaway_expression_is_stopped(query, monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.05)
    with pytest.raises(InputError, match="took too long"):
        found("a" * 80 + "b", query)


@pytest.mark.parametrize(
    "query", [r"\w+", r"\b\w+\b", r"[^\W\d_]+", r"[\w-]+", r'"\w+"', r"\b\S(?:\B\S)*(?<!\W)"]
)
@pytest.mark.parametrize("text", ["मैं हिन्दी बोलता हूँ", "ذَهَبَ الوَلَدُ", "می\u200cخواهم رفت"])
def test_vowel_signs_are_parts_of_words(text, query):
    assert found(f"{text} ❤\ufe0f", query) == text.split()


def test_a_word_has_no_edge_at_a_vowel_sign():
    assert found("हिन्दी हि", r"\bहि\b|\W") == [" ", "हि"]
    assert found("हि \\w", r"\\w|[\u0900-\u097f]+") == ["हि", "\\w"]


@pytest.mark.parametrize("query", ["a+", "a*", "a??", r"\b\w", "(?<=a)a", "^a"])
def test_a_search_in_slices_finds_what_re_finds(query, monkeypatch):
    monkeypatch.setattr(expressions, "MATCHES_A_SLICE", 2)
    texts = ["aaab a baa aa\na b a", "", "b", "a aa aaa a"]
    wanted = [hit for text in texts for hit in re.findall(query, text, re.M) if hit]
    assert concordance(Corpus.from_texts(texts), query, "regex").texts() == wanted


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="The page's worker brings the timer.")
def test_no_text_is_so_long_that_the_worker_is_ended_before_its_expression():
    with time_limit.time_limit(100_000_000):
        assert 0 < signal.getitimer(signal.ITIMER_VIRTUAL)[0] < 25


def test_the_commonest_word_is_no_stop_word(listings):
    assert commonest_word(listings) == "bedroom"


@given(
    st.text("ab .\n\u0301ﬁ😀\xad", max_size=12),
    st.lists(st.sampled_from([*'ab .*?+|()[]{}"\\^$\u0301\xad', r"\s", "(?=", "1"]), max_size=7),
    st.sampled_from(["auto", *KINDS]),
)
def test_any_query_gives_lines_or_a_clear_error(text, pieces, kind):
    try:
        hits = concordance(Corpus.from_text(text), "".join(pieces), kind)
    except InputError:
        return
    assert len(list(hits.sorted("L1", "hit", "R1").rows())) == len(hits)
    assert all(0 <= span.start < span.end <= len(text) for span in hits.spans())
    if kind == "regex" and text.isascii() and "".join(pieces).isascii():
        documents = map(hits.corpus.document_text, range(len(hits.corpus)))
        matches = [m for d in documents for m in re.finditer("".join(pieces), d, re.M) if m[0]]
        assert len(matches) == len(hits)


def test_a_page_that_turns_in_a_line_keeps_translations_aligned():
    corpus = Corpus.from_texts(["red\ffish\nblue cat", "poisson rouge\nchat bleu"])
    [row] = concordance(corpus, "cat", parallel=True).rows()
    assert row[4:6] == ["blue cat", "chat bleu"]


def test_a_hit_in_a_text_with_pages_has_its_page():
    hits = concordance(Corpus.from_texts(["tea\fmore tea", "tea"]), r"(t)ea", parallel=False)
    assert hits.header()[-2:] == ["1", "page"]
    assert [row[-1] for row in hits.rows()] == ["1", "2", ""]
