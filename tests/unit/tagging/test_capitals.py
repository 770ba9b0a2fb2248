from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from wordglass import Corpus
from wordglass.corpus.spellings import DIGIT, spellings_of
from wordglass.tagging.capitals import forced_case


def plainly_forced(words):
    lettered = [word for word in words if word[0].isupper() or word[0].islower()]
    capitals = [word for word in lettered if word[0].isupper()]
    if not capitals:
        return [True] * len(words)
    has_long_lower = any(word[0].islower() and len(word) > 3 for word in lettered)
    is_headline = all(map(str.isupper, lettered)) or (len(capitals) >= 4 and not has_long_lower)
    first = words.index(lettered[0])
    return [word[0].isupper() and (is_headline or n == first) for n, word in enumerate(words)]


WORDS = ["of", "house", "Paris", "Łódź", "NATO", "I", "iPod", "«", "12", "\n\n"]


@given(st.lists(st.sampled_from(WORDS), max_size=16))
def test_forced_case_agrees_with_its_plain_statement(words):
    corpus = Corpus.from_text(" ".join([*words, "%"]))
    types, bounds = corpus.tokens.types(), corpus.sentence_bounds
    expected = [each for a, b in pairwise(bounds) for each in plainly_forced(types[a:b])]
    assert forced_case(corpus.tokens, bounds).tolist() == expected


def plain_class(string):
    sorts = [(each.islower(), each.isupper(), each.isdecimal()) for each in string]
    return hash((*sorts[:1], frozenset(sorts[1:]), "-" in string, "ł" in string)) % 1000


@given(st.lists(st.text("aéßAÉ-,12ª×łŁ.", max_size=4)))
def test_spellings_agree_with_the_methods_of_str(strings):
    spellings = spellings_of(strings)
    assert spellings.sizes.tolist() == list(map(len, strings))
    assert spellings.have(DIGIT).tolist() == [any(map(str.isdecimal, each)) for each in strings]
    assert spellings.classified(plain_class).tolist() == list(map(plain_class, strings))
