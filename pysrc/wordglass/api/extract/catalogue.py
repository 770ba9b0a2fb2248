"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue

CATALOGUE = Catalogue()
