"""Operations on parts of speech."""

OPERATIONS = {
    "tags": "sentences.page",
    "tags.listing": "listing.listing",
    "tags.counts": "sentences.counts",
    "tags.working": "sentences.working",
    "tags.lattice": "lattice.lattice",
    "tags.path": "lattice.path_working",
    "tags.transitions": "probabilities.transitions",
    "tags.transition": "probabilities.transition_working",
    "tags.emissions": "probabilities.emissions",
    "tags.emission": "probabilities.emission_working",
    "tags.judge": "judging.judge",
    "tags.score": "judging.score_working",
    "tags.confused": "judging.confused",
}
