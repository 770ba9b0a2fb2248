"""People, organisations and places from a trained model; dates, times and amounts by rule."""

from wordglass.extraction.names.found import Name, Names, names
from wordglass.extraction.names.kinds import KINDS

__all__ = ["KINDS", "Name", "Names", "names"]
