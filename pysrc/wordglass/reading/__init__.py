"""From files to documents: one set of readers for the page, the command and the library."""

from wordglass.reading.decoding import ENCODINGS, decode
from wordglass.reading.formats import FORMATS, SUFFIXES

__all__ = ["ENCODINGS", "FORMATS", "SUFFIXES", "decode"]
