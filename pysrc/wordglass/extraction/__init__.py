"""Information extraction."""
