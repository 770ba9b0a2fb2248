import pytest

from wordglass.languages import LANGUAGES, language_of
from wordglass.languages.general import general_words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_general_list_is_sorted_and_covers_most_running_words(lang):
    general = general_words(language_of(lang))
    assert general.words == sorted(set(general.words))
    assert 0.9 < general.frequencies.sum() < 1


@pytest.mark.parametrize(
    ("lang", "listed", "unlisted"),
    [
        ("en", "the don't colour color", "1999"),
        ("fr", "l' qu' jusqu' aujourd'hui œuvre", "l jusqu'à"),
        ("de", "straße dass maße masse", "strasse daß"),
    ],
)
def test_general_words_are_spelled_and_cut_as_in_a_text(lang, listed, unlisted):
    words = set(general_words(language_of(lang)).words)
    assert words.issuperset(listed.split())
    assert words.isdisjoint(unlisted.split())


def test_a_common_misspelling_is_listed_but_not_in_the_dictionary():
    general = general_words(language_of("en"))
    found = [general.words.index(word) for word in ("receive", "recieve")]
    assert general.in_dictionary[found].tolist() == [True, False]
