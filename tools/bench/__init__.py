"""Benchmarks: one module each, with a function `measure` that yields figures."""
