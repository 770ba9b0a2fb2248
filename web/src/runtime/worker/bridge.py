"""The Python side of the worker."""

import gc
import signal
import sys
from collections.abc import Awaitable, Callable, Iterable
from typing import Any


def open_door(absent: Iterable[str], alarm: Callable[[int, float], None]) -> Callable[[Any], str]:
    # Importing makes many objects and little garbage, so collecting is wasted on them.
    gc.disable()
    from wordglass import api, parts

    gc.freeze()
    gc.enable()
    parts.absent.update(absent)
    # Pyodide lacks the timer that stops a runaway regular expression.
    vars(signal)["setitimer"] = lambda _, seconds: alarm(int(signal.SIGVTALRM), seconds)
    return lambda request: api.handle(request.to_bytes().decode())


def open_console(
    tell: Callable[[str], None], fetch: Callable[[str], Awaitable[str]]
) -> Callable[[Any], Awaitable[None]]:
    from pyodide.ffi import can_run_sync, run_sync

    from wordglass.api.scripts.console import Console

    # Only browsers with WebAssembly's promise integration can pause Python in mid-call.
    console = Console(tell, fetch, lambda start: run_sync(start()) if can_run_sync() else None)
    return lambda request: console.run(request.to_bytes().decode())


def provide(part: str) -> None:
    from wordglass import parts

    # Forget the old directory listings. importlib.invalidate_caches would import `email` too.
    sys.path_importer_cache.clear()
    parts.absent.discard(part)
