"""Information extraction: `rules` reads a rule file, and `cascade` runs it over a corpus.

The layers are `tagging`, `joining`, `grammar`, `events` and `merging`.
"""
