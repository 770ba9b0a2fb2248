"""Find the document that a user means."""

from wordglass.corpus import Corpus
from wordglass.errors import InputError
from wordglass.search.analysis import folded


def document_called(corpus: Corpus, name: str) -> int:
    """Go by the whole name, then by number, then by part of the name or of the text."""
    name = " ".join(name.split())
    names = list(map(corpus.document_name, range(len(corpus))))
    if name in names:
        return names.index(name)
    if name.isdecimal() and len(name) < 10 and 1 <= int(name) <= len(corpus):
        return int(name) - 1
    [wanted] = folded([name.lower()])
    for document, each in enumerate(names):
        if wanted in folded([each.lower()])[0]:
            return document
    if not name.isdecimal() and (offset := corpus.text.find(name)) >= 0:
        return max(int(corpus.document_offsets.searchsorted(offset, side="right")) - 1, 0)
    raise InputError(f"No document is called “{name}”, or has those words.")
