"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.search import wordnet
from wordglass.search.spelling.costs import COSTS
from wordglass.search.synonyms import WEIGHT

CATALOGUE = Catalogue(
    menus={"editCosts": COSTS}, facts={"synonyms": {"weight": WEIGHT, "wordnet": wordnet.LANG}}
)
