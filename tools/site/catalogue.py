"""The page's menus, from the tables of variants."""

from collections.abc import Mapping
from typing import Any

from tools.site import examples, lessons
from wordglass.api.catalogue import Catalogue
from wordglass.api.exports import tables_in
from wordglass.api.operations import AREAS, module_of
from wordglass.corpus.forms import WORD_FORMS
from wordglass.corpus.splitting import SPLITS
from wordglass.languages import LANGUAGES, language_of
from wordglass.reading import ENCODINGS
from wordglass.writing import TABLE_FORMATS


def of_areas() -> list[Catalogue]:
    return [module_of(area, "catalogue").CATALOGUE for area in AREAS]


def catalogue() -> dict[str, object]:
    menus: dict[str, Mapping[str, Any]] = {
        "languages": LANGUAGES,
        "splits": SPLITS,
        "encodings": ENCODINGS,
        "forms": WORD_FORMS,
        "tableFormats": TABLE_FORMATS,
    }
    for area in of_areas():
        if taken := menus.keys() & area.menus.keys():
            raise ValueError(f"Two menus are named {taken}.")
        menus |= area.menus
    tables = {name: table for area in AREAS for name, table in tables_in(area).items()}
    return {
        "facts": {name: fact for area in of_areas() for name, fact in area.facts.items()},
        "menus": {
            # Pairs, since JavaScript would reorder keys such as "2" and "10".
            menu: [(name, getattr(row, "label", row)) for name, row in rows.items()]
            for menu, rows in menus.items()
        },
        "examples": examples.menu(),
        "lessons": lessons.menu(),
        "tables": [(name, table.operation, table.label) for name, table in tables.items()],
        "stopWords": {code: sorted(language_of(code).stop_words) for code in LANGUAGES},
    }
