"""The memory of a browser's tabs."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import psutil


@contextmanager
def peak_memory() -> Iterator[Future[float]]:
    """Watch while the block runs. Afterwards the result is the peak, in megabytes."""
    done = Event()
    with ThreadPoolExecutor() as pool:
        try:
            yield pool.submit(_peak, done)
        finally:
            done.set()


def _peak(done: Event) -> float:
    peak = 0.0
    while not done.wait(0.1):
        peak = max(peak, memory_now())
    return peak


def memory_now() -> float:
    """The most megabytes that any renderer holds by itself, without the browser's shared code."""
    most = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                most = max(most, process.memory_full_info().uss)
    return most / 1e6
