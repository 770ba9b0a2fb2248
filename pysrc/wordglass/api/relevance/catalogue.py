"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.evaluation.ranked import CUTOFF

CATALOGUE = Catalogue(facts={"cutoff": CUTOFF})
