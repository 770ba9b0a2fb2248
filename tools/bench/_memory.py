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
    """The most that any renderer held by itself, which leaves out the browser's shared code."""
    peak = 0
    while not done.wait(0.1):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(process.cmdline()):
                    peak = max(peak, process.memory_full_info().uss)
    return peak / 1e6
