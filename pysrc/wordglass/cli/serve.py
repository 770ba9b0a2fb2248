"""`wordglass serve` and `wordglass site`: the built lab that an installed package carries."""

from argparse import Namespace
from pathlib import Path

from wordglass.cli.options import AddCommand
from wordglass.errors import InputError

SITE = Path(__file__).parents[1] / "site"
# The browser keeps work under the address, so the lab should come back on the same port.
DEFAULT_PORT = 8471


def register(add_command: AddCommand) -> None:
    parser = add_command("serve", help="serve the lab to this computer alone, and open it")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=lambda given: serve(_site(), given.port, not given.no_browser))

    parser = add_command("site", help="copy the lab to a folder, to put on any static host")
    parser.add_argument("directory", metavar="DIR", type=Path)
    parser.set_defaults(run=_copy)


def _site() -> Path:
    if not SITE.is_dir():
        raise InputError("An editable install carries no site: run “python build.py serve”.")
    return SITE


def _copy(options: Namespace) -> None:
    import shutil

    target: Path = options.directory
    if (target / "index.html").exists() and not (target / "wordglass.js").exists():
        raise InputError(f"“{target}” has an index.html of its own: choose another folder.")
    try:
        shutil.copytree(_site(), target, dirs_exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to “{target}”: {error.strerror or error}.") from error


def serve(directory: Path, port: int, open_browser: bool) -> None:
    # These take longer to import than a small analysis takes to run.
    import webbrowser
    from functools import partial
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

    class QuietHandler(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", port), partial(QuietHandler, directory=directory)
        )
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot use port {port} ({error}): choose another with --port."
        ) from error
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Wordglass is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
