"""Queries to try, made of the documents' own words."""

import numpy as np

from wordglass.arrays import gather
from wordglass.search.index import Index

WORDS_READ = 2000
SHORTEST = 4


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
