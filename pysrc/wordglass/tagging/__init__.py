"""Parts of speech."""

from wordglass.tagging.models import MODELS
from wordglass.tagging.tagged import Tagged, tag
from wordglass.tagging.universal import TAGS

__all__ = ["MODELS", "TAGS", "Tagged", "tag"]
