"""Read CoNLL-U or word/TAG text, keeping its sentences, tokens and words as they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordglass.annotated.notations import NOTATIONS
from wordglass.annotated.sentences import written
from wordglass.arrays import grouped
from wordglass.corpus import Corpus, Source
from wordglass.corpus.imported import NO_TAG
from wordglass.corpus.splitting import FILES
from wordglass.errors import InputError
from wordglass.tagging.imported import imported_words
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
        return iter(grouped(pairs, self.words.sentence_bounds))


def read_treebank(name: str, text: str, lang: str = "en", notation: str = "conllu") -> Treebank:
    plain, annotations = written(name, list(NOTATIONS[notation].sentences(name, text)))
    corpus = Corpus((Source("1", plain, name, {}, annotations),), lang, FILES)
    [imported] = corpus.imported.values()
    words = imported_words(imported)
    return Treebank(corpus, words, imported.tags or [NO_TAG] * len(words), imported.comments)


def read_tagged(name: str, text: str, lang: str = "en") -> Treebank:
    """Read text in either form, all of whose words must have tags."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"“{name}” has over {MOST_CHARACTERS:,} characters. Use a part of it.")
    text = text.removeprefix("\ufeff")
    treebank = read_treebank(name, text, lang, "conllu" if is_conllu(text) else "slash")
    if is_conllu(text) and NO_TAG in treebank.tags:
        word = treebank.words.parts.types()[treebank.tags.index(NO_TAG)]
        raise InputError(f"In “{name}”, the word “{word}” has no tag in the fourth column.")
    if (count := len(set(treebank.tags))) > MOST_TAGS:
        raise InputError(f"“{name}” has {count:,} different tags, and the most is {MOST_TAGS}.")
    return treebank


def is_conllu(text: str) -> bool:
    return re.search(r"^1(\t| {2})", text, re.MULTILINE) is not None
