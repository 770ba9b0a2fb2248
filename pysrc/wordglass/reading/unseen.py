"""The elements of an HTML page that are no part of its text."""

import re

from bs4 import BeautifulSoup, Tag

TAGS = {
    *("title", "script", "style", "template", "noscript", "svg", "math", "nav", "select"),
    *("rt", "rp", "del"),
}
# Word's comments, and the numbers of its lists, are marked by properties of its own.
_hides = re.compile(
    r"(?<![\w-])(display\s*:\s*none|mso-list\s*:\s*ignore|mso-element\s*:\s*comment)", re.IGNORECASE
).search
# To a note or a comment and back, as Word, LibreOffice, Google Docs, Pandoc and Wikipedia link.
_is_mark = re.compile(
    r"#(_ftn|_edn|_msocom|sd(foot|end)note|(ftnt|cmnt)(_ref)?\d|fn(ref)?\d|cite_(note|ref))"
).match


def hiding_classes(soup: BeautifulSoup) -> set[str]:
    """Word's hidden styles and comments. Other sheets' rules may hold only until a click."""
    rules = (rule for sheet in soup("style") for rule in str(sheet.string).split("}"))
    selectors = (rule.partition("{")[0] for rule in rules if "mso-hide:all" in rule)
    return {"msocomtxt", *(name for each in selectors for name in re.findall(r"\.([\w-]+)", each))}


def is_unseen(tag: Tag, classes: set[str]) -> bool:
    if tag.name in TAGS:
        return True
    if tag.name in ("html", "body"):  # Some pages hide all until their script has run.
        return False
    return bool(
        tag.has_attr("hidden")
        or _hides(str(tag.get("style")))
        or _is_mark(str(tag.get("href")))
        or not classes.isdisjoint(tag.get_attribute_list("class"))
        or (tag.name == "div" and _is_margin(tag))
    )


def _is_margin(div: Tag) -> bool:
    """LibreOffice's page headers and footers, and the comments of Google Docs."""
    if str(div.get("title") or div.get("type")).lower() in ("header", "footer"):
        return True
    paragraph = div.next_element
    link = paragraph and paragraph.next_element
    return isinstance(link, Tag) and str(link.get("href")).startswith("#cmnt_ref")
