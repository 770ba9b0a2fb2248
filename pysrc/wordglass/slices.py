"""Slow work is done in slices, between which a host can show progress or stop."""

from collections import deque
from collections.abc import Iterator

Slices = Iterator[tuple[str, float]]
"""After each slice, what is under way and the share of it that is done."""


def finish(slices: Slices) -> None:
    deque(slices, maxlen=0)
