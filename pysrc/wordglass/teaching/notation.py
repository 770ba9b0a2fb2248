"""From the many ways of typing a number or a sum to the one that the calculator reads."""

import re
import unicodedata

_SIGNS = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("×∗", "*")
    | dict.fromkeys("⋅∙•", "·")
    | dict.fromkeys("÷:⁄∕", "/")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff")
    | {"√": " sqrt ", "₂": "2 ", "₁": "1", "₀": "0 "}
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_GROUPS = r"(?<![\d.,])[1-9]\d{{0,2}}(?:{0}\d{{3}})+(?!\d)"
_scientific = re.compile(r"([-+\d.,]+) ?[*x·] ?10 ?\^ ?\(?([-+]?) ?(\d+)\)?").fullmatch
# A phone puts a space after a comma or a full stop, and some people one after every third decimal.
_is_spaced = re.compile(r"[-+]? ?\d+ ?[.,] ?(\d{3} )*\d+ ?%?").fullmatch


def result_in(typed: str) -> str:
    """Of `tf = 1/8 = 0.125 bits.` the answer is `0.125`."""
    last = re.split("[=≈≃~]", " ".join(typed.split()).rstrip("=.… "))[-1]
    return re.sub("bits?$", "", last).rstrip(".… ").lstrip()


def readings_of(text: str) -> list[str]:
    """A comma may be the decimal sign, part thousands, or part the arguments of min and max.

    A raised dot between two whole numbers may multiply them, or be the decimal sign.
    """
    text = _in_ascii(text)
    raised_point = [text.replace("·", ".")] if re.fullmatch(r"-?\d+·\d+ ?%?", text) else []
    text = text.replace("·", "*")
    has_point_groups = re.search(r"\.\d{3}[.,]\d", text)
    decimal = re.sub(r",(?=\d)", ".", _ungrouped(text, r"\.") if has_point_groups else text)
    readings = [decimal, _ungrouped(text, ","), text]
    # Nobody starts a product with 0.
    return raised_point if raised_point and re.match(r"-?0\*", text) else readings + raised_point


def _in_ascii(text: str) -> str:
    text = text.translate(_SIGNS)
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda power: "^" + power[0].translate(_RAISED), text)
    text = re.sub(r"(?:(\d+) ?)?([¼-¾⅐-⅞])", lambda mixed: f"({mixed[1] or 0}+{mixed[2]})", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).replace("**", "^")
    text = re.sub(r"log_\((2|10)\)", r"log\1 ", text)
    if scientific := _scientific(text):
        return "{}e{}{}".format(*scientific.groups())
    return text.replace(" ", "") if _is_spaced(text) else _ungrouped(text, "[ '’]")


def _ungrouped(text: str, separator: str) -> str:
    return re.sub(_GROUPS.format(separator), lambda number: re.sub(r"\D", "", number[0]), text)
