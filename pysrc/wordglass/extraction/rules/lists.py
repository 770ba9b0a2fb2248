"""Read the entries of a word list."""

import re
from collections.abc import Collection

from wordglass.extraction.rules.lexicon import Entries, Sense
from wordglass.extraction.rules.statements import Piece

LONGEST_ENTRY = 200


def read_list(body: Piece, form: Sense, entries: Entries, lists: Collection[str]) -> None:
    """Each entry gets the sense `form`, with its first synonym in place of the `*`."""
    # An entry is not made a Piece unless it has to be pointed at: there are thousands.
    for match in re.finditer(r"[^,\s][^,\n]*", body.text):
        synonyms = [each.strip().strip('"') for each in match[0].split("=")]
        if fault := _fault_in(match[0], synonyms):
            raise body.within(*match.span()).error(fault)
        if match[0][0] == "@":
            body.within(match.start() + 1, match.end()).known(lists, "list")
            continue
        sense = Sense(form.lists, form.listed.replace("*", synonyms[0]), form.own_list)
        for entry in synonyms:
            entries.add(entry, sense)


def _fault_in(written: str, synonyms: list[str]) -> str | None:
    if not all(synonyms):
        return "An entry is empty."
    if max(map(len, synonyms)) > LONGEST_ENTRY:
        return f"An entry has over {LONGEST_ENTRY} characters. Part entries with commas."
    if ":" in written and written[0] != '"':
        return "An entry has a colon. If this is a new statement, start it at the margin."
    return None
