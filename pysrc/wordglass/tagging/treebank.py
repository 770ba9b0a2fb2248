"""Read CoNLL-U or word/TAG text, keeping its sentences, tokens and words as they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from wordglass.arrays import bounds_of, lengths_of
from wordglass.corpus import Corpus, Source, Tokens
from wordglass.corpus.characters import normalise
from wordglass.corpus.layout import is_stop
from wordglass.corpus.splitting import FILES
from wordglass.corpus.tokens import intern
from wordglass.errors import InputError
from wordglass.tagging.words import Words

MOST_CHARACTERS = 20_000_000
# An HMM has a transition for every three tags.
MOST_TAGS = 200


@dataclass(frozen=True, eq=False)
class Treebank:
    corpus: Corpus
    """One document, with a sentence a line."""
    words: Words
    tags: list[str]
    comments: list[dict[str, str | None]]
    """For each sentence, what its `#` lines say."""

    def tagged_sentences(self) -> Iterator[list[tuple[str, str]]]:
        pairs = list(zip(self.words.parts.types(), self.tags, strict=True))
        return (pairs[start:end] for start, end in pairwise(self.words.sentence_bounds.tolist()))


@dataclass(frozen=True)
class _Token:
    text: str
    space_after: bool
    words: list[Any]


def read_treebank(name: str, text: str, lang: str = "en") -> Treebank:
    import conllu  # It is slow to import, and most tagging has no need of it.
    from conllu.exceptions import ParseException

    try:
        parsed = [each for each in conllu.parse_incr(StringIO(text, newline=None)) if each]
        sentences = [list(_tokens_in(sentence)) for sentence in parsed]
    except ParseException as error:
        raise InputError(f"“{name}” is not CoNLL-U: {str(error).rstrip('.')}.") from error
    except ValueError as error:
        raise InputError(f"“{name}” is not CoNLL-U: {error}.") from error
    return _treebank_of(name, sentences, [dict(sentence.metadata) for sentence in parsed], lang)


def read_tagged(name: str, text: str, lang: str = "en") -> Treebank:
    """Read text in either form, all of whose words must have tags."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"“{name}” has over {MOST_CHARACTERS:,} characters. Use a part of it.")
    text = text.removeprefix("\ufeff")
    if is_conllu(text):
        treebank = read_treebank(name, text, lang)
    else:
        sentences = list(_slashed_sentences(name, text))
        treebank = _treebank_of(name, sentences, [{} for _ in sentences], lang)
    if is_conllu(text) and "_" in treebank.tags:
        word = treebank.words.parts.types()[treebank.tags.index("_")]
        raise InputError(f"In “{name}”, the word “{word}” has no tag in the fourth column.")
    if (count := len(set(treebank.tags))) > MOST_TAGS:
        raise InputError(f"“{name}” has {count:,} different tags, and the most is {MOST_TAGS}.")
    return treebank


def is_conllu(text: str) -> bool:
    return re.search(r"^1(\t| {2})", text, re.MULTILINE) is not None


def _slashed_sentences(name: str, text: str) -> Iterator[list[_Token]]:
    """A sentence ends with its line, or with a full stop that has a capital after it."""
    for number, line in enumerate(text.splitlines(), 1):
        sentence: list[_Token] = []
        for item in line.split():
            word, _, tag = item.rpartition("/")
            if not (normalise(word) and tag):
                raise InputError(f"Line {number} of “{name}” has “{item}”, which is not word/TAG.")
            if sentence and is_stop(sentence[-1].text) and word[0].isupper():
                yield sentence
                sentence = []
            sentence.append(_Token(word, True, [{"form": word, "upos": tag}]))
        if sentence:
            yield sentence


def _treebank_of(
    name: str, sentences: list[list[_Token]], comments: list[dict[str, str | None]], lang: str
) -> Treebank:
    if not sentences:
        raise InputError(f"“{name}” has no sentences.")

    words = _words_of(sentences)
    source = Source("1", words.tokens.text, name)
    return Treebank(
        Corpus((source,), lang, FILES),
        words,
        [word.get("upos") or "_" for each in sentences for token in each for word in token.words],
        comments,
    )


def _tokens_in(lines: list[Any]) -> Iterator[_Token]:
    """Group a sentence's words under its tokens. Empty nodes, such as 8.1, are in no token."""
    if not all(line["id"] is not None and normalise(line.get("form") or "") for line in lines):
        raise ValueError("a line lacks its number or its word")
    words = [line for line in lines if isinstance(line["id"], int)]
    if not words or [word["id"] for word in words] != list(range(1, len(words) + 1)):
        raise ValueError(f"the words from “{lines[0]['form']}” on are not numbered 1, 2, 3")
    multiword = {
        line["id"][0]: line for line in lines if isinstance(line["id"], tuple) and "-" in line["id"]
    }
    done = 0
    while done < len(words):
        line = multiword.get(done + 1, words[done])
        last = done + 1 if line is words[done] else line["id"][2]
        space_after = (line.get("misc") or {}).get("SpaceAfter") != "No"
        yield _Token(line["form"], space_after, words[done:last])
        done = last


def _words_of(sentences: list[list[_Token]]) -> Words:
    tokens = [token for sentence in sentences for token in sentence]
    sentence_tokens = bounds_of(lengths_of(sentences))
    gaps = [" " if token.space_after else "" for token in tokens]
    for end in sentence_tokens[1:].tolist():
        gaps[end - 1] = "\n"
    pieces = [token.text + gap for token, gap in zip(tokens, gaps, strict=True)]
    text, starts = "".join(pieces), bounds_of(lengths_of(pieces))[:-1]

    def column(forms: list[str], spans: list[tuple[int, int]]) -> Tokens:
        return Tokens(text, *intern(list(map(normalise, forms))), *np.array(spans, np.int32).T)

    forms: list[str] = []
    token_spans: list[tuple[int, int]] = []
    word_spans: list[tuple[int, int]] = []
    for token, start in zip(tokens, starts.tolist(), strict=True):
        own = [word["form"] for word in token.words]
        forms += own
        token_spans.append((start, start + len(token.text)))
        if "".join(own) == token.text:
            word_spans += pairwise(accumulate(map(len, own), initial=start))
        else:  # As `de` and `le` in `du`, each word stands for the whole token.
            word_spans += token_spans[-1:] * len(own)
    return Words(
        column([token.text for token in tokens], token_spans),
        sentence_tokens,
        column(forms, word_spans),
        bounds_of(lengths_of(token.words for token in tokens)),
    )
