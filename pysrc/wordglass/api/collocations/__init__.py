"""Operations on collocations and word preferences."""

OPERATIONS = {
    "collocations": "ranked.ranked",
    "collocations.preferences": "ranked.preferences",
    "collocations.working": "cells.working",
    "collocations.lines": "cells.lines",
}
