"""Read the user's own lists of synonyms."""

import re
from dataclasses import dataclass

from wordglass.corpus.characters import has_letter_or_digit, normalise

_ARROW = re.compile("=>|->|→|:").split
_SEPARATOR = re.compile("[,;\t|=]").split
_excel_hint = re.compile(r"\W*sep=.\W*").fullmatch
_names_synonyms = re.compile(r"synonyme?s?[ _]?\d*|column ?\d+", re.IGNORECASE).fullmatch


@dataclass(frozen=True)
class Thesaurus:
    rules: list[tuple[list[str], list[str]]]
    """Any entry on the left brings in those on the right."""
    notes: list[str]


def thesaurus_in(text: str) -> Thesaurus:
    """Read a line for each group, as in `car, automobile`. `fruit => apple, pear` is one-way.

    A list is read while it is being typed, so a line that says nothing is noted, not refused.
    """
    rules: list[tuple[list[str], list[str]]] = []
    idle: list[int] = []
    for number, line in enumerate(normalise(text).splitlines(), 1):
        if not has_letter_or_digit(line) or line.lstrip().startswith("#") or _excel_hint(line):
            continue
        sides = list(map(_entries, _ARROW(line, maxsplit=1)))
        if not rules and _is_header(sides):
            idle.clear()
        elif all(sides) and sum(map(len, sides)) > 1:
            rules.append((sides[0], sides[-1]))
        else:
            idle.append(number)
    if not idle:
        return Thesaurus(rules, [])
    others = f", nor do {len(idle) - 1:,} more" if len(idle) > 1 else ""
    note = f"Line {idle[0]:,} of the list gives no synonym{others}: put commas between the words."
    return Thesaurus(rules, [note])


def _is_header(sides: list[list[str]]) -> bool:
    """Know `word,synonyms` and `Term;Synonym 1;Synonym 2`. What stands above one is a title."""
    _, *others = sides[0] or [""]
    return len(sides) == 1 and bool(others) and all(map(_names_synonyms, others))


def _entries(side: str) -> list[str]:
    entries = (" ".join(entry.split()).strip('"“”„«»\ufeff ') for entry in _SEPARATOR(side))
    return list(filter(has_letter_or_digit, entries))
