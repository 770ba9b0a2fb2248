"""What the build hands to the page."""

from typing import Any

from wordglass.api.catalogue import Catalogue
from wordglass.extraction.names import KINDS
from wordglass.extraction.rules import RULE_SETS

OPENING: dict[str, Any] = {"rules": "listings"}

CATALOGUE = Catalogue(
    menus={"ruleSets": RULE_SETS},
    facts={"nameKinds": KINDS},
    views={"extract": OPENING | {"editing": True}},
    questions={"extract.templates": OPENING, "extract.rules": OPENING},
)
