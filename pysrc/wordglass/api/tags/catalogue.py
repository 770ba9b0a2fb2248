"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.api.tags.taggers import TAGGERS
from wordglass.tagging import TAGS
from wordglass.tagging.transitions import HMM_ORDERS, TAG_SMOOTHINGS

WORD = {"sentence": 1, "word": 3}

CATALOGUE = Catalogue(
    menus={"taggers": TAGGERS, "hmmOrders": HMM_ORDERS, "tagSmoothings": TAG_SMOOTHINGS},
    facts={"glosses": {name: f"{tag.label}. {tag.gloss}" for name, tag in TAGS.items()}},
    views={"tags": {"cell": WORD}},
    questions={"tags": {}, "tags.working": WORD},
)
