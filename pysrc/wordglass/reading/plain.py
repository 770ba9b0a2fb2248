"""Plain text, and annotated text, which often goes by the name of plain text."""

import re

from wordglass.annotated.notations import NOTATIONS, notation_of
from wordglass.annotated.sentences import written
from wordglass.errors import InputError
from wordglass.reading.events import Document, Done, Events, Note
from wordglass.reading.file import File

_opens_record = re.compile(r'\s*\{\s*".*\}[ \t]*(\n|$)').match


def read(file: File) -> Events:
    """Standard input has no suffix, so the text itself has to show what it is."""
    if not file.suffix and _opens_record(file.text):
        from wordglass.reading import records

        yield from records.read(file)
    elif not file.suffix and file.options.column and not file.is_member:
        from wordglass.reading import delimited

        yield from delimited.read(file)
    elif notation := notation_of(file.text):
        try:
            yield from read_annotated(notation, file)
        except InputError as error:
            yield Note(f"{error} The file is read as plain text.")
            yield Document(file.name, file.text)
    else:
        yield Document(file.name, file.text)


def read_whole(file: File) -> Events:
    yield Document(file.name, file.text)


def read_annotated(notation: str, file: File) -> Events:
    sentences, size = [], 0
    for sentence in NOTATIONS[notation].sentences(file.name, file.text):
        sentences.append(sentence)
        # The parsers do not say how far they are, and no notation is shorter than its words.
        size += sum(len(token.text) + 1 for token in sentence.tokens)
        yield Done(min(size / len(file.text), 1))
    text, annotations = written(file.name, sentences)
    yield Document(file.name, text, {}, annotations)
