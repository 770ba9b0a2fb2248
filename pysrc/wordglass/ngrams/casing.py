"""Give a lower-cased term back the capitals that it has in the documents."""

from collections import Counter

import numpy as np

from wordglass.arrays import Ints, bounds_of, stable_order
from wordglass.corpus import Corpus
from wordglass.corpus.characters import has_letter_or_digit


class Casing:
    def __init__(self, corpus: Corpus, term_ids: Ints) -> None:
        tokens, firsts = corpus.tokens, corpus.sentence_bounds[:-1]
        self._types, self._language = tokens.vocabulary, corpus.language
        # A sentence's first word has a capital anyway, also behind a quotation mark or a dash.
        opens = np.zeros(len(tokens) + 1, np.bool_)
        opens[firsts] = True
        opens[firsts[~tokens[firsts].where(has_letter_or_digit)] + 1] = True
        self._anywhere = np.bincount(tokens.ids, minlength=len(self._types))
        self._inside = np.bincount(tokens.ids[~opens[:-1]], minlength=len(self._types))

        terms = np.zeros(len(self._types), np.int32)
        terms[tokens.ids] = term_ids
        self._by_term, self._bounds = stable_order(terms), bounds_of(np.bincount(terms))

    def is_sure_of(self, term: int) -> bool:
        """Whether the term was ever seen where a capital means something."""
        return bool(self._inside[self._types_of(term)].any())

    def _types_of(self, term: int) -> Ints:
        return self._by_term[self._bounds[term] : self._bounds[term + 1]]

    def of(self, term: int) -> str:
        """Give the spelling that is commonest inside sentences; of equals, the lower-case one."""
        inside, anywhere = Counter[str](), Counter[str]()
        for type_id in self._types_of(term).tolist():
            inside[self._types[type_id]] += int(self._inside[type_id])
            anywhere[self._types[type_id]] += int(self._anywhere[type_id])
        word = max(anywhere, key=lambda word: (inside[word], anywhere[word], word))
        # A word seen only first in a sentence may be a name, unless it is one like `The`.
        if not inside[word] and self._language.opens_sentence(word) and not _is_english_i(word):
            return word.lower()
        return word


def _is_english_i(word: str) -> bool:
    return word.partition("'")[0] == "I"


def capitalised(word: str) -> str:
    """Leave alone `iPhone`, and a word whose capital would make another word of it."""
    capital = word.capitalize()
    return capital if word.islower() and capital.lower() == word else word
