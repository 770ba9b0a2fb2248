"""Score the rules that cut tokens and sentences."""

from collections.abc import Iterator

from tools.evaluate._raw_text import f1, raw_corpus, spans
from wordglass.tagging.treebank import Treebank


def cutting_scores(gold: Treebank) -> Iterator[tuple[str, float]]:
    corpus, words = raw_corpus(gold), gold.words
    yield "F1 from raw text, tokens", f1(spans(corpus.tokens), spans(words.tokens))
    found = spans(corpus.tokens, corpus.sentence_bounds)
    yield "F1 from raw text, sentences", f1(found, spans(words.tokens, words.sentence_tokens))
