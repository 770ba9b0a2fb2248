"""N-gram language models: which word comes next, and how likely a text is."""
