"""A linear classifier of words in their sentences, for any labels and any features."""
