"""The worked examples of counting that need long texts."""

from tools.train.data import texts
from wordglass import Corpus, preferences, side_by_side
from wordglass.languages import LANGUAGES

LEADING = {"en": ("and", "the", "of"), "fr": ("et", "de", "la"), "de": ("und", "die", "der")}


def report(folder: str | None, split: str) -> str:
    books = ("\n".join(texts(folder, "genesis", lang)) for lang in LEADING)
    lists = side_by_side(Corpus.from_texts(books))
    lines = []
    for number, (lang, wanted) in enumerate(LEADING.items()):
        top = [str(row[0]) for row in lists[number].top(len(wanted))]
        is_met = lists.language(number) == lang and set(top) == set(wanted)
        lines.append(
            f"Genesis, read as {LANGUAGES[lists.language(number)]}: {', '.join(top)} "
            f"(goal: {', '.join(wanted)}; {'met' if is_met else 'MISSED'})"
        )
    table = preferences(Corpus.from_texts(texts(folder, "speeches", "en")), "strong", "powerful")
    for name, side in zip(table.names, table.sides, strict=True):
        listed = (f"{word} {first}:{second}" for word, first, second, *_ in table.rows(side[:5]))
        lines.append(f"Speeches, after “{name}”: {', '.join(listed)}")
    return "\n".join(lines)
