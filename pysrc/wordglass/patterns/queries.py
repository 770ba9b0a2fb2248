"""The kinds of query, and the concordance of one."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import numpy as np

from wordglass.arrays import gather
from wordglass.corpus import Corpus, WordSettings
from wordglass.corpus.characters import normalise
from wordglass.counting.ranking import commonest
from wordglass.errors import NO_WORDS, InputError, choose
from wordglass.patterns.columns import COLUMNS, steps_to, units_of
from wordglass.patterns.expressions import ExpressionSearch
from wordglass.patterns.lines import CONTEXT, Concordance
from wordglass.patterns.matcher import Matches, Pattern
from wordglass.patterns.parallel import alignment_of
from wordglass.patterns.syntax import Chain, Either, Node, PatternError, Test, Unit, walk
from wordglass.patterns.values import one_of
from wordglass.slices import Slices

AUTO = "auto"
LONGEST_QUERY = 20_000
LOOKED_AT = 500

_is_cql = re.compile(
    r"""\[[\s!(]*+\w++\s*+!?=|\[\s*+\](?!.*\])|^[\s(]*+(?:\w+:)?[\s(]*+(?:["“„].|<s>|\[\s*\])"""
).search
_is_regex = re.compile(r"\\.|[(\[{].*[)\]}]|[(\[]\w|\.[*?]|[^\s+]\+(?!\+)|^\^.|.\$$").search
_is_quoted_phrase = re.compile(r"""["“„][\w*?'’,-]++(?: [\w*?'’,-]++)+["”“]""").fullmatch
_is_wildcard = re.compile(r"\*|\w\?|\?\w|\?\?").search


class Search(Protocol):
    def steps(self) -> Slices:
        """Do the slow part in slices, keeping what is done."""

    def result(self) -> Concordance: ...


class TokenSearch:
    def __init__(self, corpus: Corpus, pattern: str | Node) -> None:
        self.corpus, self.pattern = corpus, Pattern(pattern)
        self.pattern.check(COLUMNS)

    def steps(self) -> Slices:
        tests = (node for node in walk(self.pattern.tree) if isinstance(node, Test))
        return steps_to(self.corpus, {test.column for test in tests if test.column})

    def result(self) -> Concordance:
        return lines_of(self.corpus, self.pattern.find(units_of(self.corpus)))


def lines_of(corpus: Corpus, found: Matches) -> Concordance:
    starts, ends = corpus.tokens.starts, corpus.tokens.ends
    captures = {
        name: (gather(starts, first) * (first >= 0), gather(ends, end - 1) * (first >= 0))
        for name, (first, end) in found.captures.items()
    }
    return Concordance(corpus, found.firsts, found.ends, captures=captures)


def _phrases(tests: Callable[[Corpus, str], list[Test]], corpus: Corpus, query: str) -> Search:
    """Search for phrases, with `|` between two. Of those that start together, the longest wins."""
    query = query.strip()[1:-1] if _is_quoted_phrase(query.strip()) else query
    phrases = [
        [test for chunk in phrase.split() for test in tests(corpus, chunk)]
        for phrase in list(filter(str.strip, query.split("|"))) or [query]
    ]
    # However many the single words are, they are looked up as one test.
    words = [each[0] for each in phrases if len(each) == 1 and "l" in each[0].flags]
    phrases = [each for each in phrases if len(each) > 1 or (each and "l" not in each[0].flags)]
    if words:
        value = one_of(word.value for word in words)
        phrases.append([Test(words[0].column, value, words[0].flags.replace("l", ""))])
    longest_first = sorted(phrases, key=len, reverse=True)
    options = tuple(Chain(tuple(map(Unit, phrase))) for phrase in longest_first)
    return TokenSearch(corpus, options[0] if len(options) == 1 else Either(options))


def _words(corpus: Corpus, chunk: str) -> list[Test]:
    """Cut what was typed as the corpus is cut, and read it with the corpus's word settings."""
    words, settings = [normalise(chunk)], corpus.words
    if not words[0].isalpha() and words[0] not in corpus.tokens.vocabulary:
        words = Corpus.from_text(chunk, lang=corpus.lang).tokens.types()
    if settings.form == WordSettings.form:
        return [Test(None, word, "lc" if settings.lowercase else "l") for word in words]
    return [Test(settings.form, form, "l") for form in settings.forms(words, corpus.language)]


def _wildcards(corpus: Corpus, chunk: str) -> list[Test]:
    if not {"*", "?"} & set(chunk):
        return _words(corpus, chunk)
    first, *others = (
        ".".join(map(re.escape, piece.split("?"))) for piece in re.split(r"\*+", normalise(chunk))
    )
    # Each middle piece is taken at its first chance, so that stars never multiply the work.
    value = first + "".join(f"(?>.*?{piece})" for piece in others[:-1])
    value += f".*{others[-1]}" if others else ""
    return [Test(None, rf"(?=.*?[^\W_]){value}", "c" * corpus.words.lowercase)]


@dataclass(frozen=True)
class Kind:
    label: str
    search: Callable[[Corpus, str], Search]


KINDS = {
    "word": Kind("Words", partial(_phrases, _words)),
    "wildcard": Kind("Wildcards", partial(_phrases, _wildcards)),
    "regex": Kind("Regular expression", ExpressionSearch),
    "tokens": Kind("Token pattern", TokenSearch),
}


def kind_of(query: str, kind: str = AUTO) -> str:
    """Tell a query's kind from its look, unless it is given."""
    choose({AUTO: None, **KINDS}, kind, "kind of query")
    if kind != AUTO:
        return kind
    tests = {"tokens": _is_cql, "regex": _is_regex, "wildcard": _is_wildcard}
    query = query.strip()[:LOOKED_AT]
    # No token holds a space, so this is the phrase of a search engine, and no token pattern.
    query = query[1:-1] if _is_quoted_phrase(query) else query
    return next((name for name, looks in tests.items() if looks(query)), "word")


def search_for(corpus: Corpus, query: str, kind: str = AUTO) -> Search:
    if not len(corpus.tokens):
        raise InputError(NO_WORDS)
    if not query.strip():
        raise InputError("The query is empty. Give a word or a pattern.")
    if len(query) > LONGEST_QUERY:
        fault = f"A query has {LONGEST_QUERY:,} characters at most."
        raise PatternError(fault, (LONGEST_QUERY, len(query)))
    return KINDS[kind_of(query, kind)].search(corpus, query)


def concordance(
    corpus: Corpus,
    query: str,
    kind: str = AUTO,
    *,
    parallel: bool | None = None,
    context: int = CONTEXT,
) -> Concordance:
    """Find words, wildcards, a regular expression or a token pattern, each hit in its context.

    Texts that look aligned by line are taken as translations, unless `parallel` says otherwise.
    """
    if context < 0:
        raise InputError("The context cannot be negative.")
    found = search_for(corpus, query, kind).result()
    return replace(found, alignment=alignment_of(corpus, parallel), context=context)


def commonest_word(corpus: Corpus) -> str:
    """Give something worth looking up, as it is first written: no stop word, if that can be."""
    terms, tokens = corpus.terms, corpus.tokens
    found = commonest(terms.ids, terms.vocabulary, corpus.language, 1)
    first = int(np.argmax(terms.ids == found[0])) if found else 0
    return "".join(tokens[first : first + 1].types())
