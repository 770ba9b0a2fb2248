"""What the build hands to the page."""

from typing import Any

from wordglass.api.catalogue import Catalogue
from wordglass.api.search.browsing import ORDERS
from wordglass.search.bm25 import K1, MOST_K1, B
from wordglass.search.feedback import FEEDBACKS
from wordglass.search.models import MODELS
from wordglass.search.parsing import SYNTAXES

OPENING: dict[str, Any] = {"query": "houses with a washer"}
CELL: dict[str, Any] = {"document": 1}

CATALOGUE = Catalogue(
    menus={"rankers": MODELS, "feedbacks": FEEDBACKS, "syntaxes": SYNTAXES, "indexOrders": ORDERS},
    facts={"bm25": {"k1": K1, "b": B, "mostK1": MOST_K1}},
    views={"search": {**OPENING, "cell": {"kind": "score", **CELL}}},
    questions={"search": OPENING, "search.working": OPENING | CELL},
)
