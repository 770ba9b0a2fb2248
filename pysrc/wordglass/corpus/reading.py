"""From files to sources."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath

from wordglass.corpus.corpus import Corpus, Source
from wordglass.corpus.splitting import AUTO, FILES
from wordglass.corpus.terms import WordSettings
from wordglass.errors import InputError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@dataclass(frozen=True)
class NamedText:
    name: str
    text: str


def decode(name: str, data: bytes) -> str:
    import chardet  # It is slow to import, and a paste has no need of it.

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=10**9)["encoding"]
    try:
        if encoding is not None:
            return data.decode(encoding)
    except UnicodeDecodeError:
        pass
    raise InputError(f"“{name}” is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8.")


def _json_lines(name: str, text: str) -> list[NamedText]:
    documents = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"Line {number} of “{name}” is not JSON: {error}.") from error
        if not isinstance(record, dict) or not isinstance(record.get("text"), str):
            raise InputError(f"Line {number} of “{name}” has no “text”.")
        identifier = record.get("id")
        documents.append(NamedText("" if identifier is None else str(identifier), record["text"]))
    return documents


COLLECTIONS: dict[str, Callable[[str, str], list[NamedText]]] = {".jsonl": _json_lines}
"""By suffix, the formats that hold many documents. Any other file is one plain text."""


def read_bytes(path: str | Path) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read “{path}”: {error.strerror}.") from error


def corpus_of(
    files: Iterable[tuple[str, bytes]],
    *,
    lang: str = "en",
    split: str = AUTO,
    words: WordSettings | None = None,
) -> Corpus:
    """Read named files. Each is a document, unless it holds many or is the only one."""
    texts: list[NamedText] = []
    for name, data in files:
        text = decode(name, data)
        if read := COLLECTIONS.get(PurePath(name).suffix.lower()):
            texts += read(name, text)
            split = FILES if split == AUTO else split
        else:
            texts.append(NamedText(name, text))
    sources = tuple(Source(str(number), t.text, t.name) for number, t in enumerate(texts, 1))
    return Corpus(sources, lang, split, words or WordSettings())
