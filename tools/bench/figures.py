"""Taking figures and showing them."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def verdict(self) -> str:
        if self.at_least is not None:
            goal, met = f"at least {self.at_least:g}", self.value >= self.at_least
        elif self.at_most is not None:
            goal, met = f"at most {self.at_most:g}", self.value <= self.at_most
        else:
            return ""
        return f"{goal} {self.unit}: {'met' if met else 'MISSED'}"


def medians(*trials: Callable[[], float], rounds: int = 7) -> list[float]:
    """The median of each trial's results. They take turns, so a busy spell slows them all."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def print_table(title: str, figures: Iterable[Figure | str]) -> None:
    """A string is a table that is already laid out."""
    print(f"\n{title:60}{'measured':>10}{'':6}goal")
    for figure in figures:
        if isinstance(figure, str):
            print(figure, flush=True)
            continue
        row = f"  {figure.name:58}{figure.value:10.2f} {figure.unit:5}{figure.verdict}"
        print(row.rstrip(), flush=True)
