"""Groups of documents, chosen by number, by name or by label."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, bounds_of, stable_order
from wordglass.corpus import Corpus
from wordglass.corpus.guessing import CHARACTERS_READ, guess_language
from wordglass.corpus.tokens import intern
from wordglass.errors import NO_WORDS, InputError, choose

Choice = str | Iterable[int]
"""Numbers from 1 as in `"1-20, 35"`, a name, `"party=Whig"`, or a list of numbers from 0."""

DOCUMENTS_SAMPLED = 200
_NUMBERS = re.compile(r"[\d\s,;–-]+")


@dataclass(frozen=True, eq=False)
class Group:
    name: str
    documents: Ints
    """In order, each once."""

    def guess_language(self, corpus: Corpus) -> str:
        """The corpus's own language stands unless the group's words plainly show another."""
        sample = self.documents[:DOCUMENTS_SAMPLED].tolist()
        most = CHARACTERS_READ // len(sample)
        return (
            guess_language("\n".join(corpus.document_text(d, most) for d in sample)) or corpus.lang
        )


def numbered(typed: str, total: int) -> list[int]:
    """Read numbers and ranges that count from 1, as in `1-20, 35, 40-`."""
    chosen: dict[int, None] = {}
    for item in re.sub(r" ?[-–] ?", "-", " ".join(re.split(r"[\s,;]+", typed))).split():
        match = re.fullmatch(r"(\d{1,9})(-\d{0,9})?", item)
        if not match:
            raise InputError(f"“{item}” is not a document number or a range such as 1-20.")
        first, last = int(match[1]), int((match[2] or match[1]).lstrip("-") or total)
        if not 1 <= first <= min(last, total):
            raise InputError(f"There is no document in “{item}”: they run from 1 to {total}.")
        chosen.update(dict.fromkeys(range(first - 1, min(last, total))))
    return list(chosen)


def one_document(corpus: Corpus, document: int) -> Group:
    name = corpus.document_name(document)
    return Group(f"Document {name}" if name.isdigit() else name, np.array([document]))


def label_values(corpus: Corpus) -> dict[str, list[str]]:
    """List the labels on which every document agrees with itself, each with its values."""
    if corpus.group is not None:
        return {corpus.group: [corpus.document_name(d) for d in range(len(corpus))]}
    labels = dict.fromkeys(label for source in corpus.sources for label in source.labels)
    return {label: list(dict.fromkeys(_values(corpus, label))) for label in labels}


def _values(corpus: Corpus, label: str) -> list[str]:
    return [source.label(label) for source in corpus.sources]


def groups_by(corpus: Corpus, label: str) -> list[Group]:
    """Make a group of each value of a label, in the order that the values first occur."""
    if not (labels := label_values(corpus)):
        raise InputError(f"There is no label called “{label}”: the documents have no labels.")
    choose(labels, label, "label")
    values, of_source = intern(_values(corpus, label))
    of_document = of_source[corpus.sources_at(corpus.document_offsets)]
    bounds = bounds_of(np.bincount(of_document, minlength=len(values)))
    members = np.split(stable_order(of_document), bounds[1:-1])
    return [Group(*each) for each in zip(values, members, strict=True) if len(each[1])]


def group_of(corpus: Corpus, choice: Choice = "") -> Group:
    """Choose some documents, or with an empty string all of them."""
    if not len(corpus):
        raise InputError(NO_WORDS)
    if not isinstance(choice, str):
        documents = [int(document) for document in choice]
        for document in documents:
            corpus.check_document(document)
        return _listed(corpus, documents, "The chosen documents")
    if not (choice := choice.strip()):
        return Group("All documents", np.arange(len(corpus)))
    if _NUMBERS.fullmatch(choice):
        try:
            return _listed(corpus, numbered(choice, len(corpus)), f"Documents {choice}")
        except InputError:
            # A year or a date that numbers no document may still be the name of one.
            if not _named(corpus, choice):
                raise
    if named := _named(corpus, choice):
        return _listed(corpus, named, choice)
    label, equals, value = choice.partition("=")
    if not equals:
        raise InputError(
            f"No document is called “{choice}”. Give a name, numbers as in 1-20, or LABEL=VALUE."
        )
    groups = {group.name.strip(): group for group in groups_by(corpus, label.strip())}
    if value.strip() not in groups:
        raise InputError(f"No document has “{value}” as its “{label}”.")
    return groups[value.strip()]


def _named(corpus: Corpus, name: str) -> list[int]:
    return [document for document in range(len(corpus)) if corpus.document_name(document) == name]


def _listed(corpus: Corpus, documents: Sequence[int], name: str) -> Group:
    if not documents:
        raise InputError("Choose at least one document.")
    if len(set(documents)) == 1:
        return one_document(corpus, documents[0])
    return Group(name, np.array(sorted(set(documents))))
