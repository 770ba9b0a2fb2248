"""Texts as columns: tokens, sentences, documents and terms."""

from wordglass.corpus.corpus import Corpus
from wordglass.corpus.sources import Source
from wordglass.corpus.terms import Terms, WordSettings
from wordglass.corpus.tokens import Tokens

__all__ = ["Corpus", "Source", "Terms", "Tokens", "WordSettings"]
