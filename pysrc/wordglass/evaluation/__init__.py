"""Judging a method against right answers."""
