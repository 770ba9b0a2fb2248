"""word/TAG."""

from collections.abc import Iterator

from wordglass.annotated.sentences import Sentence, Token
from wordglass.corpus.characters import normalise
from wordglass.corpus.layout import is_stop
from wordglass.errors import InputError


def sentences(name: str, text: str) -> Iterator[Sentence]:
    """A sentence ends with its line, or with a full stop that has a capital after it."""
    for number, line in enumerate(text.splitlines(), 1):
        tokens: list[Token] = []
        for item in line.split():
            word, _, tag = item.rpartition("/")
            if not (normalise(word) and tag):
                raise InputError(f"Line {number} of “{name}” has “{item}”, which is not word/TAG.")
            if tokens and is_stop(tokens[-1].text) and word[0].isupper():
                yield Sentence(tokens)
                tokens = []
            tokens.append(Token.of(word, tag))
        if tokens:
            yield Sentence(tokens)
