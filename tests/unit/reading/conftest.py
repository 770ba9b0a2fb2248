from types import SimpleNamespace

import pytest

from wordglass.reading.batch import read_files
from wordglass.reading.events import Document, Note, Problem
from wordglass.reading.file import File, Options


@pytest.fixture(scope="session")
def read():
    def read(name, content, **options):
        data = content.encode() if isinstance(content, str) else content
        events = list(read_files([File(name, len(data), lambda: data, Options(**options))]))
        documents = [event for event in events if isinstance(event, Document)]
        return SimpleNamespace(
            documents=documents,
            texts=[document.text for document in documents],
            notes=" ".join(event.sentence for event in events if isinstance(event, Note)),
            problems=" ".join(event.sentence for event in events if isinstance(event, Problem)),
        )

    return read
