"""Score the built-in language models: how often their top three hold the next word."""

from collections.abc import Iterator

import numpy as np

from tools.train.data import treebank
from tools.train.ngrams import split
from wordglass import Corpus, language_model
from wordglass.corpus.characters import has_letter_or_digit
from wordglass.display import text_table
from wordglass.ngrams.model import LanguageModel
from wordglass.ngrams.smoothing import MAXIMUM_LIKELIHOOD
from wordglass.ngrams.suggestions import likeliest

TREEBANKS = {"en": ("en_ewt",), "fr": ("fr_gsd", "fr_sequoia"), "de": ("de_gsd",)}
TOP = 3
HELD_BACK_SCORED = 1000


def report(folder: str | None, part: str) -> str:
    header = "next word in the top three", "built-in trigrams", "most frequent words"
    return text_table(header, _rows(folder, part))


def _rows(folder: str | None, part: str) -> Iterator[tuple[str, ...]]:
    for lang, stems in TREEBANKS.items():
        models = language_model(lang=lang), language_model(None, 1, MAXIMUM_LIKELIHOOD, lang=lang)
        names = [f"{stem}-ud-{part}" for stem in stems]
        texts = {name: treebank(folder, name, lang).corpus.text.splitlines() for name in names}
        texts[f"{lang}, held back"] = held_back_sentences(folder, lang)
        for name, sentences in texts.items():
            yield name, *(f"{top_share(model, sentences):.2%}" for model in models)


def held_back_sentences(folder: str | None, lang: str) -> list[str]:
    """Take an even sample of the sentences that training left out."""
    corpus, held_back = split(folder, lang)
    numbers = np.flatnonzero(held_back)
    numbers = numbers[:: max(len(numbers) // HELD_BACK_SCORED, 1)]
    return [_sentence(corpus, number) for number in numbers.tolist()]


def _sentence(corpus: Corpus, number: int) -> str:
    tokens = corpus.tokens[slice(*corpus.sentence_bounds[number : number + 2])]
    return " ".join(corpus.text[tokens.starts[0] : tokens.ends[-1]].split())


def top_share(model: LanguageModel, sentences: list[str]) -> float:
    """As on a keyboard, only words are offered and asked for. Punctuation is still context."""
    is_word = np.array([bool(has_letter_or_digit(term)) for term in model.vocabulary.terms])
    terms, offers = range(len(is_word)), dict[tuple[int, ...], list[int]]()
    chain, hits = model.chain("\n\n".join(sentences)), []
    for number, word in enumerate(chain.ids.tolist()):
        if word == model.vocabulary.end or not has_letter_or_digit(chain.word(number)):
            continue
        context = chain.context(number)
        if (key := tuple(context.ids)) not in offers:
            words = model.distribution(context)[: len(terms)] * is_word
            offers[key] = likeliest(words, terms, TOP).tolist()
        hits.append(word in offers[key])
    return float(np.mean(hits))
