"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.api.patterns.concordance import SELECTIONS
from wordglass.patterns.columns import COLUMNS
from wordglass.patterns.queries import KINDS
from wordglass.patterns.sorting import POSITIONS
from wordglass.tagging import TAGS

CATALOGUE = Catalogue(
    menus={
        "queryKinds": KINDS,
        "sortPositions": POSITIONS,
        "tokenAttributes": COLUMNS,
        "lineSelections": SELECTIONS,
    },
    facts={"universalTags": list(TAGS)},
    questions={"patterns": {}, "patterns.lines": {}},
)
