"""The memory of a browser's tabs, or of other processes that a benchmark has started."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import psutil

RENDERER = "--type=renderer"


@contextmanager
def peak_memory(argument: str = RENDERER) -> Iterator[Future[float]]:
    """Watch the processes with this argument. After the block, the result is the peak in MB."""
    done = Event()
    with ThreadPoolExecutor() as pool:
        try:
            yield pool.submit(_peak, argument, done)
        finally:
            done.set()


def _peak(argument: str, done: Event) -> float:
    peak = 0.0
    while not done.wait(0.1):
        peak = max(peak, memory_now(argument))
    return peak


def memory_now(argument: str = RENDERER) -> float:
    """The most megabytes that any such process holds by itself, without shared code."""
    most = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if argument in " ".join(process.cmdline()):
                most = max(most, process.memory_full_info().uss)
    return most / 1e6
