"""Spelling correction: a shortlist of words, ranked by frequency, edit distance and sound."""
