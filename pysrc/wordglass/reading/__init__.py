"""From files to documents: one set of readers for the page, the command and the library."""

from wordglass.reading.decoding import ENCODINGS, decode
from wordglass.reading.formats import FORMATS

__all__ = ["ENCODINGS", "FORMATS", "decode"]
