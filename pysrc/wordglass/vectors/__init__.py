"""Documents as vectors: weighting, similarity, clustering and maps."""
