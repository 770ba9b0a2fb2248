r"""Make `\w`, `\W`, `\b` and `\B` count combining marks as parts of words.

Unicode's rules for regular expressions do. Python's `re` does not, and cuts Hindi at every vowel.
"""

import re
import unicodedata

from wordglass.patterns.values import regular_expression

NON_JOINER = "\u200c"

_ATOM = re.compile(r"\\.|\[\^?+\]?+(?:[^\]\\]|\\.)*+\]", re.DOTALL)
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_UNUSUAL = re.compile(r"[\u0300-\U0010ffff](?<!\w)")
# No mark is a digit, so to a mark these say "yes" and "no".
_FOR_A_MARK = {r"\w": r"\D", r"\W": r"\d"}


def with_marks(expression: re.Pattern[str], text: str) -> re.Pattern[str]:
    """Rewrite an expression for the marks that a text has. Most have none."""
    if text.isascii() or expression.flags & re.ASCII:
        return expression
    if not re.search(r"\\[wWbB]", expression.pattern):
        return expression
    marks = "".join(sorted(filter(_is_mark, set(_UNUSUAL.findall(text)))))
    if not marks:
        return expression
    word = rf"[\w{marks}]"
    edge = f"(?:(?<={word})(?!{word})|(?<!{word})(?={word}))"
    escapes = {r"\w": word, r"\W": rf"[^\w{marks}]", r"\b": edge, r"\B": f"(?!{edge})"}

    def rewritten(match: re.Match[str]) -> str:
        if (atom := match[0]) in escapes:
            return escapes[atom]
        for_a_mark = _ESCAPE.sub(lambda each: _FOR_A_MARK.get(each[0], each[0]), atom)
        if for_a_mark == atom:
            return atom
        return f"(?:(?![{marks}]){atom}|(?=[{marks}]){for_a_mark})"

    return regular_expression(_ATOM.sub(rewritten, expression.pattern), expression.flags)


def _is_mark(character: str) -> bool:
    """A variation selector is left out, since it mostly follows an emoji."""
    is_mark = unicodedata.category(character) in {"Mn", "Mc"} or character == NON_JOINER
    return is_mark and not "\ufe00" <= character <= "\ufe0f"
