"""What the build hands to the page."""

from wordglass.api.catalogue import Catalogue
from wordglass.ngrams.recipe import LEARN_FROM, MODEL_PRESETS
from wordglass.ngrams.smoothing import SMOOTHINGS

PROMPT = "a two bedroom "
SENTENCE = "a two bedroom house with a fireplace"
SUGGESTION = {"word": "house", "end": False}

CATALOGUE = Catalogue(
    menus={"smoothings": SMOOTHINGS, "learnFrom": LEARN_FROM, "modelPresets": MODEL_PRESETS},
    facts={
        "recipes": {name: preset.recipe for name, preset in MODEL_PRESETS.items()},
        "constants": {name: each.constant for name, each in SMOOTHINGS.items()},
    },
    views={"next": {"after": PROMPT, "sentence": SENTENCE, "cell": SUGGESTION}},
    questions={
        "suggest": {"after": PROMPT, "complete": True},
        "suggest.working": {"after": PROMPT, "complete": True, **SUGGESTION},
    },
)
