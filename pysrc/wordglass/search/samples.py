"""Queries to try: of the documents' own words, or what the user may have meant."""

import re

import numpy as np

from wordglass.arrays import gather
from wordglass.corpus.characters import normalise
from wordglass.search.index import Index
from wordglass.search.parsing import QueryError, parse, words_in

WORDS_READ = 2000
SHORTEST = 4
MOST_KEYWORDS = 6

HABITS = {
    r"(?<!\S)-(?=[^\W\d]|\")": "NOT ",
    r"(?<=\s)not(?=\s)": "NOT",
    r"(?<=\s)(or|\|\|?)(?=\s)": "OR",
    r"(?<=\s)&&(?=\s)": "AND",
    r"(?<=\s)\+(?=\w)": "AND ",
}
"""How other engines write the operators."""


def sample_queries(index: Index) -> list[str]:
    """Give a ranked query, a phrase, a Boolean query and a prefix, as far as the text allows."""
    words = index.word_at[:WORDS_READ]
    spelt = [index.words[word].lower() for word in words.tolist()]
    is_plain = np.array([len(word) >= SHORTEST and word.isalpha() for word in spelt])
    is_plain &= ~gather(index.is_stop_word, words)
    # A good word is in some documents, and not in nearly all.
    share = index.postings.document_frequencies[index.word_terms[words]] / len(index.corpus)
    merit = np.where(is_plain, share * (1 - share) + 1e-9, 0)
    best = np.argsort(-merit, kind="stable")[: np.count_nonzero(merit)].tolist()
    terms = index.word_terms[words].tolist()
    chosen = list({terms[place]: spelt[place] for place in best}.values())[:3]
    if len(chosen) < 2:
        return chosen

    places = np.arange(len(words))
    is_pair = (np.diff(index.token_at[places]) <= 1) & (np.diff(index.documents_at(places)) == 0)
    pairs = merit[:-1] * merit[1:] * is_pair
    phrases = [f'"{" ".join(spelt[pairs.argmax() :][:2])}"'] if pairs.any() else []
    first, second = (index.documents_at(index.places_of(word)) for word in chosen[:2])
    boolean = f"{chosen[0]} {'AND' if np.isin(first, second).all() else 'AND NOT'} {chosen[1]}"
    return [" ".join(chosen), *phrases, boolean, f"{chosen[-1][: SHORTEST - 1]}*"]


def as_boolean(query: str, index: Index) -> list[str]:
    """Rewrite `house -washer` and the like, which as they stand rank by both words."""
    rewritten = query
    for habit, operator in HABITS.items():
        rewritten = re.sub(habit, operator, rewritten)
    if rewritten == query or len(query.split()) > MOST_KEYWORDS:
        return []
    rewritten = re.sub(r"(?<=\s)and(?=\s)", "AND", rewritten).lstrip("+")
    try:
        return [rewritten] if parse(rewritten, index.corpus.language).tree else []
    except QueryError:
        return []


def as_prefix(query: str, index: Index) -> list[str]:
    """Put a star on a last word that is only the start of one."""
    for last in words_in(query, index.corpus.language)[-1:]:
        is_open = not last.is_prefix and not index.knows(last.text)
        if is_open and index.starting_with(normalise(last.text)).any():
            return [f"{query[: last.end]}*{query[last.end :]}"]
    return []
