"""The shapes that several operations answer in."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from wordglass.api.workspace import Workspace
from wordglass.corpus import Corpus
from wordglass.errors import InputError
from wordglass.working import Step

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

EXCERPT_LENGTH = 80


@dataclass(frozen=True)
class Derivation:
    label: str
    step: Step


@dataclass(frozen=True)
class Working:
    """How one number came about: once, or under each of the variants that are being compared."""

    title: str
    operation: str
    parameters: dict[str, Any]
    """Calling `operation` with these gives this working again. They name the cell."""
    derivations: list[Derivation]
    word: str = ""
    """The word that the number is about, if there is one."""


def working_of(
    workspace: Workspace,
    operation: str,
    parameters: "DataclassInstance",
    title: str,
    *derivations: Derivation,
    word: str = "",
) -> Working:
    def in_utf16(step: Step) -> Step:
        return replace(step, spans=workspace.in_utf16(step.spans))

    converted = [replace(each, step=each.step.mapped(in_utf16)) for each in derivations]
    return Working(title, operation, asdict(parameters), converted, word)


@dataclass(frozen=True)
class DocumentLabel:
    document: int
    name: str
    excerpt: str


def labels_of(corpus: Corpus, documents: Iterable[int]) -> list[DocumentLabel]:
    return [
        DocumentLabel(
            document,
            corpus.document_name(document),
            " ".join(corpus.document_text(document, EXCERPT_LENGTH).split()),
        )
        for document in documents
    ]


@dataclass(frozen=True)
class Rows:
    """A page of a whole table, at full precision."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]
    total: int
    notes: list[str]


def page_of(total: int, start: int, count: int) -> range:
    """Cut a page to fit. One that starts past the end, as an edit can leave it, is the last."""
    if start < 0 or count < 0:
        raise InputError("A page cannot have a negative start or size.")
    start = start if start < total else max(total - count, 0)
    return range(start, min(start + count, total))
