import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass import Corpus
from wordglass.languages import language_of
from wordglass.tagging.word_rules import word_rules_of
from wordglass.tagging.words import words_of


def words_in(text, lang="en"):
    corpus = Corpus.from_text(text, lang=lang)
    return words_of(corpus, range(len(corpus.sentence_bounds) - 1))


@pytest.mark.parametrize(
    "cut",
    [
        *["do+n't", "DO+N’T", "ca+n't", "wo+n't", "John+'s", "should+n't+'ve", "U.S.+'s"],
        *["Can+not", "gon+na", "do+nt", "its", "o'clock", "O'Neill"],
        *["well+-+known", "mother+-+in+-+law+'s", "1990+-+1995", "e-mail", "non-self+-+aware"],
        *["555-1234", "2024-05-17", "jo-ann@example.com", "https://example.com/a-b", "--"],
        *["5+pm", "10:30+am", "1990s", "21st", "3.50"],
        *["ﬁrm+’s", "cafe\u0301+'s", "soft\xadware+-+based"],
    ],
)
def test_a_token_is_cut_as_universal_dependencies_cuts_it(cut):
    words = words_in(cut.replace("+", ""))
    assert len(words.tokens) == 1
    assert words.parts.as_typed() == words.forms() == cut.split("+")


@pytest.mark.parametrize(
    ("lang", "text", "forms"),
    [
        ("fr", "Au nord, aux îles", "À le nord , à les îles"),
        ("fr", "le livre auquel je pense", "le livre à lequel je pense"),
        ("fr", "la fin des cours du soir", "la fin de les cours de le soir"),
        ("fr", "il parle des enfants", "il parle de les enfants"),
        ("fr", "Du pain et des pommes", "Du pain et des pommes"),
        ("fr", "Il a des amis avec des idées", "Il a des amis avec des idées"),
        ("fr", "LA FIN DES COURS", "LA FIN DE LES COURS"),
        ("fr", "peut-être à 22h", "peut-être à 22 h"),
        ("de", "Im Haus des Vaters zur Miete", "In dem Haus des Vaters zu der Miete"),
        ("de", "fu\u0308rs Kind", "für das Kind"),
        ("de", "Wie geht’s dem US-Bürger", "Wie geht ’s dem US - Bürger"),
    ],
)
def test_french_and_german_contractions_show_their_words(lang, text, forms):
    assert words_in(text, lang).forms() == forms.split()


def test_each_word_of_a_fusion_points_at_the_whole_token():
    words = words_in("bis zum US-Tor", "de")
    assert words.parts.as_typed() == ["bis", "zum", "zum", "US", "-", "Tor"]
    assert words.token_bounds.tolist() == [0, 1, 3, 6]


def test_words_point_at_their_tokens_and_sentences():
    words = words_in("😀 I can't. It's fine.")
    assert words.token_bounds.tolist() == [0, 1, 2, 4, 5, 7, 8, 9]
    assert words.sentence_bounds.tolist() == [0, 5, 9]
    assert words.parts.starts.tolist() == [0, 2, 4, 6, 9, 11, 13, 16, 20]


PIECES = [*"aİ5-'’ .ﬁ\u0301\xad😀", "n't", "'s", "non", "pm", "cannot", "\n"]


@settings(deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_the_words_of_a_token_join_up_to_it(pieces):
    words = words_in("x " + "".join(pieces))
    typed, bounds = words.parts.as_typed(), words.token_bounds.tolist()
    assert all(typed)
    for number, token in enumerate(words.tokens.as_typed()):
        assert "".join(typed[bounds[number] : bounds[number + 1]]) == token


@given(st.lists(st.lists(st.sampled_from([*PIECES, "gOnna", "IM", "1,0"]), min_size=1, max_size=3)))
def test_cutting_only_the_likely_types_misses_none(spellings):
    rules, types = word_rules_of(language_of("en")), list(dict.fromkeys(map("".join, spellings)))
    expected = {n: words for n, words in enumerate(map(rules.cut, types)) if len(words) > 1}
    assert rules.cuts({token: n for n, token in enumerate(types)}) == expected
