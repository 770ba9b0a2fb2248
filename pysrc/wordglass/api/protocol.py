"""What a page sends to the door, apart from an operation's own parameters."""

from dataclasses import dataclass, field
from typing import Any

from wordglass.corpus import WordSettings
from wordglass.corpus.splitting import AUTO


@dataclass(frozen=True)
class CorpusSettings(WordSettings):
    lang: str = "en"
    split: str = AUTO


@dataclass(frozen=True)
class Splice:
    """Put `text` in place of `start:end`, which count UTF-16 units."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class DocumentUpdate:
    """With neither `text` nor `splice`, the document's text is unchanged."""

    id: str
    name: str = ""
    text: str | None = None
    splice: Splice | None = None


@dataclass(frozen=True)
class Update:
    settings: CorpusSettings
    documents: list[DocumentUpdate]


@dataclass(frozen=True)
class Request:
    workspace: str
    revision: int
    operation: str
    parameters: dict[str, Any] = field(default_factory=dict)
    update: Update | None = None


@dataclass(frozen=True)
class Progress:
    label: str
    fraction: float
