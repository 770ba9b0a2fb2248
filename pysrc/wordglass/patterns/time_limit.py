"""A time limit for regular expressions, some of which would backtrack for years."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from wordglass.errors import InputError

SECONDS = 2.0
SECONDS_A_CHARACTER = 1.5e-6
MOST_SECONDS = 20.0
"""The page ends a worker that has been silent for 30."""


class TooSlowError(InputError):
    pass


def _give_up(*_: object) -> NoReturn:
    raise TooSlowError(
        "The regular expression took too long and was stopped. A repeat within a repeat, "
        "as in (a+)+, can try every way to cut a line: write it with one repeat, as in a+."
    )


@contextmanager
def time_limit(characters: int) -> Iterator[None]:
    """Only a signal interrupts `re`. Windows has no timer for one, and threads receive none."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    # This timer counts the process's own time, so a busy machine does not set it off.
    before = signal.signal(signal.SIGVTALRM, _give_up)
    seconds = min(SECONDS + SECONDS_A_CHARACTER * characters, MOST_SECONDS)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    except MemoryError:
        _give_up()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
