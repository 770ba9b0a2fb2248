"""From bytes to text."""

from wordglass.errors import InputError

GUESSED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
"""Each further code page would be guessed for some files in Windows-1252."""

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252, Latin-1)",
    "iso8859-15": "Western (ISO 8859-15)",
    "mac-roman": "Western (Mac OS Roman)",
    "cp850": "Western (DOS 850)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "gb18030": "Chinese (GB 18030)",
    "big5": "Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (EUC-KR)",
}


def decode(name: str, data: bytes, encoding: str | None = None) -> str:
    """Give the text with line feeds for line ends. Without an encoding, one is guessed."""
    chosen = encoding or _guess(data)
    try:
        if chosen:
            return with_line_feeds(data.decode(chosen).removeprefix("\ufeff"))
    except LookupError as error:
        raise InputError(f"There is no encoding called “{encoding}”.") from error
    except UnicodeError:
        pass
    tried = ENCODINGS.get(encoding, encoding) if encoding else "UTF-8, UTF-16 or Windows-1252"
    raise InputError(f"“{name}” is not text in {tried}: choose its encoding, or save it as UTF-8.")


def _guess(data: bytes) -> str | None:
    import chardet  # It is slow to import, and in a browser it is a part.

    return chardet.detect(data, include_encodings=GUESSED, max_bytes=10**9)["encoding"]


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
