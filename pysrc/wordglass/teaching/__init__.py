"""Exercises, and the diagnosis of answers."""
