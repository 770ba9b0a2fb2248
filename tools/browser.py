"""A browser and a loopback server, for the end-to-end tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

from tools.environment import run

SETTING = "WORDGLASS_BROWSER"
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the output."""


class OpenHandler(QuietHandler):
    """Lets other origins read its files, as GitHub Pages does."""

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class WrongTypes(QuietHandler):
    """Knows no MIME type but HTML's."""

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return "text/html" if str(path).endswith(".html") else "text/plain"


@contextmanager
def serving(directory: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """Serve a directory as a plain static host does, and yield its URL, which ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=directory)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def launched() -> Iterator[Browser]:
    """A headless Chromium, installed first if there is none."""
    with sync_playwright() as playwright:
        program = program_for(playwright.chromium)
        with closing(playwright.chromium.launch(executable_path=program)) as browser:
            yield browser


def program_for(chromium: BrowserType) -> str:
    return _chosen() or _on_path() or _install(Path(chromium.executable_path))


def _chosen() -> str | None:
    if name := os.environ.get(SETTING):
        return shutil.which(name) or sys.exit(f"{SETTING} names {name}, which is not a program.")
    return None


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def _install(playwrights_own: Path) -> str:
    if not playwrights_own.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if playwrights_own.exists():
        return str(playwrights_own)
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "chromium", env={"DEBIAN_FRONTEND": "noninteractive"})
    return _on_path() or sys.exit(f"No browser was found. Install Chromium, or set {SETTING}.")
