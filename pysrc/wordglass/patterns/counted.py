"""What counting needs from the layers above it: tags, and the lines behind a count."""

from wordglass.corpus import Corpus
from wordglass.counting.stream import Places
from wordglass.patterns.columns import column_of
from wordglass.patterns.lines import Concordance
from wordglass.patterns.units import Column


def pos_tags(corpus: Corpus) -> Column:
    """Give each token a file's own tag, or else the tagger's. Pass it to a count as `tagger`."""
    return column_of(corpus, "pos")


def lines_at(places: Places) -> Concordance:
    """Show the occurrences behind a count in their context."""
    return Concordance(places.corpus, places.firsts, places.lasts + 1)
