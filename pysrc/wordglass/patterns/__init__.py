"""Patterns and concordances."""
