"""The Corpus: some texts, read as columns of tokens, sentences, documents and terms."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np

from wordglass.arrays import Ints, Mask, bounds_of, lengths_of
from wordglass.corpus.forms import finding_forms
from wordglass.corpus.imported import Imported, imported_from, with_imported
from wordglass.corpus.layout import Layout, layout_of, wrapped_lines
from wordglass.corpus.pages import Pages, pages_of
from wordglass.corpus.sentences import sentence_starts
from wordglass.corpus.splitting import AUTO, FILES, SPLITS, guess_split
from wordglass.corpus.terms import Terms, WordSettings, terms_of
from wordglass.corpus.token_rules import READER, TOKEN_RULES
from wordglass.corpus.tokenizer import (
    PARAGRAPH_BREAK,
    changed_paragraphs,
    paragraph_end,
    retokenize,
    tokenize,
)
from wordglass.corpus.tokens import Tokens
from wordglass.errors import InputError, choose
from wordglass.languages import Language, language_of
from wordglass.slices import Slices
from wordglass.working import Span

CHARACTERS_A_SLICE = 4_000_000
UNLABELLED = "(none)"


@dataclass(frozen=True, slots=True)
class Source:
    """A text as it was given: a file or a paste. It holds one document or several."""

    id: str
    text: str
    name: str = ""
    labels: dict[str, str] = field(default_factory=dict, hash=False)
    annotations: dict[str, Any] = field(default_factory=dict, hash=False)
    """JSON from the file's reader: see `imported` and `pages`."""


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    """Texts and the settings that they are read with. Each column is made when first asked for.

    Offsets count code points in `text`, which is the sources with a blank line between each two.
    Bounds count tokens: sentence i is `tokens[sentence_bounds[i]:sentence_bounds[i + 1]]`.
    """

    sources: tuple[Source, ...]
    lang: str = "en"
    split: str = AUTO
    words: WordSettings = field(default_factory=WordSettings)
    group: str | None = None
    """A label. The sources that share a value of it are put together, and make one document."""
    _read: dict[tuple[str, str], Tokens] = field(default_factory=dict)
    """By language and rule, the tokens of this text or of the one that it was edited from."""
    given: tuple[Source, ...] = field(init=False)
    """The sources in the order that they had before any grouping."""

    def __post_init__(self) -> None:
        language_of(self.lang)
        choose({AUTO: None, **SPLITS}, self.split, "way to split")
        object.__setattr__(self, "given", self.sources)
        if self.group is not None:
            object.__setattr__(self, "sources", tuple(chain(*self._groups.values())))

    @classmethod
    def from_texts(
        cls,
        texts: Iterable[str],
        names: Iterable[str] | None = None,
        *,
        lang: str = "en",
        words: WordSettings | None = None,
    ) -> Corpus:
        """Make each text one document."""
        if isinstance(texts, str):
            raise InputError("Give from_texts a list of texts, or use from_text for a single one.")
        texts = list(texts)
        named = zip(texts, [""] * len(texts) if names is None else names, strict=True)
        sources = tuple(Source(str(number), *source) for number, source in enumerate(named, 1))
        return cls(sources, lang, FILES, words or WordSettings())

    @classmethod
    def from_text(
        cls, text: str, *, lang: str = "en", split: str = AUTO, words: WordSettings | None = None
    ) -> Corpus:
        """Split one text into documents: its paragraphs, lines or sentences."""
        return cls((Source("1", text),), lang, split, words or WordSettings())

    def edited(
        self,
        sources: Sequence[Source] | None = None,
        *,
        lang: str | None = None,
        split: str | None = None,
        words: WordSettings | None = None,
    ) -> Corpus:
        """Change the texts or the settings. Unchanged paragraphs are not tokenized again."""
        return replace(
            self,
            sources=self.given if sources is None else tuple(sources),
            lang=lang or self.lang,
            split=split or self.split,
            words=words or self.words,
            _read=dict(self._read) if lang in (None, self.lang) else {},
        )

    def grouped(self, label: str | None) -> Corpus:
        """Make a document of each value of a label, or with None stop doing so."""
        if label == self.group:
            return self
        return replace(self, sources=self.given, group=label, _read=dict(self._read))

    def __len__(self) -> int:
        return len(self.document_offsets)

    def __repr__(self) -> str:
        return f"<Corpus of {len(self):,} documents, {len(self.tokens):,} tokens>"

    @property
    def language(self) -> Language:
        return language_of(self.lang)

    @cached_property
    def text(self) -> str:
        return PARAGRAPH_BREAK.join(source.text for source in self.sources)

    @cached_property
    def source_offsets(self) -> Ints:
        sizes = lengths_of(source.text for source in self.sources) + len(PARAGRAPH_BREAK)
        return bounds_of(sizes)[:-1].astype(np.int32)

    @cached_property
    def imported(self) -> dict[int, Imported]:
        """The annotations that still fit their sources, by the offsets of those sources."""
        return {
            int(self.source_offsets[number]): found
            for number, source in enumerate(self.sources)
            if source.annotations and (found := imported_from(source.text, source.annotations))
        }

    # Tokens and terms

    @cached_property
    def tokens(self) -> Tokens:
        return self.tokens_by(READER)

    def tokens_by(self, rule: str) -> Tokens:
        tokens = self._tokenize(self.text, rule)
        return with_imported(tokens, self.imported) if rule == READER and self.imported else tokens

    def _tokenize(self, text: str, rule: str) -> Tokens:
        token_rule = choose(TOKEN_RULES, rule, "token rule")
        tokens = self._read.get((self.lang, rule))
        if tokens is None:
            tokens = tokenize(text, self.language, token_rule)
        elif tokens.text != text:
            tokens = retokenize(tokens, text, self.language, token_rule)
        self._read[self.lang, rule] = tokens
        return tokens

    @cached_property
    def terms(self) -> Terms:
        return terms_of(self.tokens, self.words, self.language)

    def terms_by(self, rule: str) -> Terms:
        if rule == READER:
            return self.terms
        return terms_of(self.tokens_by(rule), self.words, self.language)

    def prepare(self) -> Slices:
        """Do the slow part of reading in slices, yielding what is under way and how far it is.

        Nothing depends on it. A caller that stops early loses nothing, and may start again.
        """
        if "terms" in vars(self):
            return
        earlier = self._read.get((self.lang, READER))
        done, end = changed_paragraphs(earlier.text if earlier else "", self.text)
        while (done := paragraph_end(self.text, done + CHARACTERS_A_SLICE)) < end:
            self._tokenize(self.text[:done], READER)
            yield "Reading the text", done / end
        if self.words.form != WordSettings.form:
            yield from finding_forms(self.tokens.vocabulary, self.words.form, self.language)

    # Sentences and documents

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.text)

    @cached_property
    def wrapped(self) -> Mask:
        return wrapped_lines(self.layout, self.tokens, self.language)

    @cached_property
    def sentence_starts(self) -> Ints:
        """The first token of each sentence, before any is cut by the end of a document."""
        found = sentence_starts(self.tokens, self.layout.lines[~self.wrapped], self.language)
        if not self.imported:
            return found
        is_start = np.zeros(len(self.tokens) + 1, np.bool_)
        is_start[found] = True
        firsts = np.searchsorted(self.tokens.starts, np.array(list(self.imported), np.int32))
        for first, each in zip(firsts, self.imported.values(), strict=True):
            is_start[first : first + len(each.tokens)] = False
            is_start[first + each.sentence_bounds] = True
        return np.flatnonzero(is_start[:-1])

    @cached_property
    def sentence_bounds(self) -> Ints:
        """No sentence is empty, and none runs from one document into the next."""
        is_bound = np.zeros(len(self.tokens) + 1, np.bool_)
        is_bound[self.sentence_starts] = is_bound[self.document_bounds] = True
        return np.flatnonzero(is_bound)

    @cached_property
    def chosen_split(self) -> str:
        if self.group is not None:
            return FILES
        return guess_split(self) if self.split == AUTO else self.split

    @cached_property
    def _groups(self) -> dict[str, list[Source]]:
        groups: dict[str, list[Source]] = {}
        for source in self.given:
            groups.setdefault(source.labels.get(self.group or "") or UNLABELLED, []).append(source)
        return groups

    @cached_property
    def _group_names(self) -> list[str]:
        return list(self._groups)

    @cached_property
    def document_offsets(self) -> Ints:
        if self.group is not None:
            return self.source_offsets[bounds_of(lengths_of(self._groups.values()))[:-1]]
        return SPLITS[self.chosen_split].offsets(self)

    @cached_property
    def document_bounds(self) -> Ints:
        return self.document_bounds_in(self.tokens)

    def document_bounds_in(self, tokens: Tokens) -> Ints:
        return np.append(np.searchsorted(tokens.starts, self.document_offsets), len(tokens))

    def sentences(self) -> Iterator[Tokens]:
        bounds = self.sentence_bounds.tolist()
        return (self.tokens[start:end] for start, end in pairwise(bounds))

    def document_name(self, document: int) -> str:
        """Name a document after its source, or failing that number it from 1."""
        if self.group is not None:
            return self._group_names[document]
        if self.chosen_split == FILES:
            return self.sources[document].name or str(document + 1)
        if len(self.sources) == 1:
            return str(document + 1)
        source = int(self._sources_at(self.document_offsets[document]))
        name = self.sources[source].name
        first = np.searchsorted(self.document_offsets, self.source_offsets[source])
        return f"{name} {document - first + 1}" if name else str(document + 1)

    def document_text(self, document: int, most: int | None = None) -> str:
        start, end = [*self.document_offsets[document : document + 2].tolist(), len(self.text)][:2]
        return self.text[start : end if most is None else min(end, start + most)].strip()

    def check_document(self, document: int) -> None:
        if not 0 <= document < len(self):
            raise InputError(f"There is no document {document + 1}: the last is {len(self)}.")

    # Pointing back at the text

    def spans(self, starts: Ints, ends: Ints) -> tuple[Span, ...]:
        """Turn offsets in `text` into stretches of the sources."""
        sources = self._sources_at(starts)
        origins = self.source_offsets[sources]
        rows = zip(
            sources.tolist(), (starts - origins).tolist(), (ends - origins).tolist(), strict=True
        )
        return tuple(Span(self.sources[source].id, start, end) for source, start, end in rows)

    def page_at(self, offset: int) -> str | None:
        """Name the page that an offset in `text` is on, if its source has pages."""
        source = bisect_right(self.source_offsets, offset) - 1
        pages = self.pages_in(source)
        page = bisect_right(pages.starts, offset - self.source_offsets[source]) - 1
        return pages.names[page] if pages.names else None

    def pages_in(self, source: int) -> Pages:
        if source not in self._pages:
            own = self.sources[source]
            self._pages[source] = pages_of(own.text, own.annotations)
        return self._pages[source]

    @cached_property
    def _pages(self) -> dict[int, Pages]:
        return {}

    def _sources_at(self, offsets: Ints) -> Ints:
        return np.searchsorted(self.source_offsets, offsets, side="right") - 1
