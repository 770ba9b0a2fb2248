"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.vectors.measures import MEASURES

PAIR = {"a": 0, "b": 1}

CATALOGUE = Catalogue(
    menus={
        "similarities": {name: m for name, m in MEASURES.items() if m.kind == "similarity"},
        "distances": {name: m for name, m in MEASURES.items() if m.kind == "distance"},
    },
    views={"similarity": {"cell": PAIR}},
    questions={"similarity.picture": {}, "similarity.working": PAIR},
)
