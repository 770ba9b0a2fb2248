"""Counting terms and n-grams."""
