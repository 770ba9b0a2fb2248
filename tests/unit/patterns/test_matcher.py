import re
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass.patterns import matcher, syntax
from wordglass.patterns.compiling import can_be_empty
from wordglass.patterns.matcher import Pattern
from wordglass.patterns.parsing import parse
from wordglass.patterns.syntax import PatternError
from wordglass.patterns.units import Column, Units


def units_of(*sentences, **options):
    words = [word for sentence in sentences for word in sentence]
    bounds = np.array([0, *accumulate(map(len, sentences))])
    return Units({"word": Column.of(words)}, bounds, **options)


def spans(found):
    return list(zip(found.firsts.tolist(), found.ends.tolist(), strict=True))


def matched(pattern, text, **options):
    words = text.split()
    found = Pattern(pattern).find(units_of(words, **options))
    return [" ".join(words[first:end]) for first, end in spans(found)]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ('"the" []', ["the big"]),
        ('"the"%c []', ["The café", "the big"]),
        ('"cafe"%d', ["café"]),
        ('"b.*"+ "house|flat"', ["big blue house"]),
        ('[word!="b.*" & !(word="the"%c | word="\\W")]', ["café", "house"]),
        ('"?"', ["?"]),
        ('"."%l', ["."]),
        ("@colours [] ;", ["blue house"]),
        ("<s> [] | [] </s>", ["The", "."]),
        ('“big” []*? "\\?|\\." within s', ["big blue house ?"]),
        ('"b.*" (?! "house")  # not the last', ["big"]),
        ('"absent" []*', []),
    ],
)
def test_patterns_match_what_they_say(pattern, expected):
    text = "The café the big blue house ? ."
    assert matched(pattern, text, lists={"colours": {"blue", "red"}}) == expected


def test_a_value_answers_to_each_of_its_parts():
    pos = Column(["AUX", "AUX+PART", "VERB"], np.array([0, 1, 2]), parts={1: ("AUX", "PART")})
    units = Units({"pos": pos}, np.array([0, 3]))
    assert spans(Pattern('[pos="PART"]').find(units)) == [(1, 2)]
    assert spans(Pattern('[pos!="AUX"]').find(units)) == [(2, 3)]
    assert pos.having(["AUX"]).tolist() == [True, True, False]


def test_overlapping_matches_start_everywhere():
    assert spans(Pattern('"a"+').find(units_of("aab"), overlapping=True)) == [(0, 2), (1, 2)]


@pytest.mark.parametrize(
    ("pattern", "pointed", "words"),
    [
        ('"a" [pos="X"', "[", "never closed"),
        ("[pos=NOUN]", "NOUN", "quotes"),
        ('[pos="(a"]', '"(a"', "regular expression"),
        ('"a"{3,2}', "{3,2}", "no less"),
        ('"a"%x', "%x", "flags"),
        ('"a" )', ")", "the end"),
        ('[colour="red"]', "colour", "choose from word"),
        ("[word=@tools]", "word=@tools", "word list"),
        ('("a" "b"){0,99}', '("a" "b"){0,99}', "too large"),
    ],
)
def test_an_error_points_at_its_place(pattern, pointed, words):
    with pytest.raises(PatternError, match=words) as raised:
        Pattern(pattern).check(["word"])
    assert pattern[slice(*raised.value.at)] == pointed


COUNTS = st.sampled_from([(0, 1), (0, None), (1, None), (2, None), (2, 2), (0, 2), (1, 3)])
TREES = st.recursive(
    st.sampled_from(["a", "b", "c", "a|b", "."]).map(lambda v: syntax.Unit(syntax.Test(None, v)))
    | st.builds(syntax.Edge, st.booleans())
    | st.builds(syntax.Behind, st.just(syntax.Unit(syntax.Test(None, "a"))), st.booleans()),
    lambda inner: st.one_of(
        st.builds(syntax.Chain, st.lists(inner, min_size=2, max_size=3).map(tuple)),
        st.builds(syntax.Either, st.lists(inner, min_size=2, max_size=3).map(tuple)),
        st.builds(lambda i, n, g: syntax.Repeat(i, *n, g), inner, COUNTS, st.booleans()),
        st.builds(syntax.Ahead, inner, st.booleans()),
    ),
    max_leaves=6,
)
SENTENCES = st.lists(st.text("abc", max_size=12), min_size=1, max_size=4)


def as_regex(node):
    match node:
        case syntax.Unit(test):
            return f"(?:{test.value})"
        case syntax.Chain(items):
            return "".join(map(as_regex, items))
        case syntax.Either(options):
            return f"(?:{'|'.join(map(as_regex, options))})"
        case syntax.Repeat(item, least, most, greedy):
            return f"(?:{as_regex(item)}){{{least},{most or ''}}}{'' if greedy else '?'}"
        case syntax.Capture(name, item):
            return f"(?P<{name}>{as_regex(item)})"
        case syntax.Ahead(item, wanted):
            return f"(?{'=' if wanted else '!'}{as_regex(item)})"
        case syntax.Behind(item, wanted):
            return f"(?<{'=' if wanted else '!'}{as_regex(item)})"
    return "^" if node.opens else "$"


@settings(max_examples=400, deadline=None)
@given(TREES, TREES, SENTENCES, st.sampled_from([8, 1024]))
def test_matches_and_captures_equal_those_of_re(before, captured, sentences, block):
    tree = syntax.Chain((before, syntax.Capture("x", captured)))
    assert parse(syntax.written(tree)) == tree
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matcher, "BLOCK", block)
        found = Pattern(tree).find(units_of(*sentences))
    origins = accumulate(map(len, sentences), initial=0)
    expected = [
        (origin, match)
        for origin, sentence in zip(origins, sentences, strict=False)
        for match in re.finditer(as_regex(tree), sentence)
        if match[0]
    ]
    repeats = [node for node in syntax.walk(tree) if isinstance(node, syntax.Repeat)]
    if can_be_empty(tree) or any(can_be_empty(repeat.item) for repeat in repeats):
        # Engines differ on when to prefer an empty round, but not on where a match can start.
        assert found.firsts[:1].tolist() == [o + match.start() for o, match in expected[:1]]
        return
    assert spans(found) == [(o + match.start(), o + match.end()) for o, match in expected]
    captures = [(o + m.start("x"), o + m.end("x")) if m["x"] else (-1, -1) for o, m in expected]
    assert list(zip(*(c.tolist() for c in found.captures["x"]), strict=True)) == captures


@pytest.mark.parametrize("pattern", ['("a"+)+ "b"', '(x:"a" "a")+ "b"', '([]* "a"?)* "b"'])
def test_a_sentence_of_any_length_is_matched(pattern):
    assert spans(Pattern(pattern).find(units_of("a" * 20_000 + "b"))) == [(0, 20_001)]
    assert not Pattern(pattern + ' "a"').find(units_of("a" * 20_000 + "b"))


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*'[]()"|&!=*+?{},:@%\\# a1', "word", '"a"', "<s>"]), max_size=14))
def test_any_text_is_a_pattern_or_a_clear_error(pieces):
    text = "".join(pieces)
    try:
        Pattern(text).find(units_of("aab"))
    except PatternError as error:
        assert 0 <= error.at[0] <= error.at[1] <= len(text)
