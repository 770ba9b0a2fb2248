"""Read a table of labels, and join it to documents."""

from collections.abc import Sequence

from wordglass.errors import InputError
from wordglass.parts import require
from wordglass.reading.batch import blamed_on
from wordglass.reading.file import File
from wordglass.reading.formats import FORMATS, format_of
from wordglass.reading.labels import joined
from wordglass.reading.tables import table_of


def labels_for(file: File, names: Sequence[str]) -> list[dict[str, str] | None]:
    """Give the labels of each name, or None if the table has no row for it."""
    with blamed_on(file):
        form = format_of(file)
    # Excel saves "Unicode text", which has tabs, as .txt.
    form = FORMATS["tsv"] if form is FORMATS["txt"] else form
    if form.rows is None:
        raise InputError(f"“{file.name}” is {form.label}: give labels as CSV, TSV or xlsx.")
    for part in form.parts:
        require(part)
    with blamed_on(file):
        return joined(file.name, table_of(file, form.rows(file)), names)
