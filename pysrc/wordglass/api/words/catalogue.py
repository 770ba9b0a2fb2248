"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.counting.contrast import KEYNESS
from wordglass.counting.frequencies import LIST_ORDERS, PERS
from wordglass.counting.stream import UNITS

CELL = {"term": "bedroom", "quantity": "share"}

CATALOGUE = Catalogue(
    menus={"countedUnits": UNITS, "pers": PERS, "listOrders": LIST_ORDERS, "keyness": KEYNESS},
    views={"words": {"cell": CELL}},
    questions={"words": {}, "words.choices": {}, "words.working": CELL, "words.lines": CELL},
)
