"""Sets of files for the browser's Python: reading, compiling, packing and caching them."""

import gzip
import io
import json
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from tools.environment import CACHE, WEB, digest, node_program, run

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_tree(directory: Path, prefix: str = "") -> Files:
    return {
        prefix + path.relative_to(directory).as_posix(): path.read_bytes()
        for path in sorted(directory.rglob("*"))
        if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith(".")
    }


def write_tree(directory: Path, files: Files) -> None:
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)


def take(files: Files, *prefixes: str) -> Files:
    """Remove and return the files whose paths start with one of the prefixes."""
    return {name: files.pop(name) for name in list(files) if name.startswith(prefixes)}


def compiled(files: Files, *, strip: bool) -> Files:
    """Replace sources by Pyodide's bytecode; `strip` drops docstrings and assertions."""
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(Path(scratch), files)
        run(node_program("node"), WEB / "scripts" / "compile.js", scratch, "2" if strip else "0")
        result = read_tree(Path(scratch))
    return {name: content for name, content in result.items() if not name.endswith(".py")}


def pack(files: Files) -> bytes:
    """A line of JSON with each path and size, then the contents.

    The worker unpacks this with a few lines of JavaScript, much sooner than Python could
    unpack a zip or tar file.
    """
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def stored_zip(files: Files) -> bytes:
    """A zip file that Python imports from without inflating anything."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def compress(content: bytes) -> bytes:
    # Without a time in it, the same content keeps the same name in the site.
    return gzip.compress(content, mtime=0)


def cached(name: str, inputs: Files, make: Callable[[], Files]) -> Files:
    """What `make` returns, kept until the inputs, Pyodide or the packing code change."""
    tooling = [Path(__file__), WEB / "scripts" / "compile.js", WEB / "package-lock.json"]
    key = digest(pack(inputs), *(path.read_bytes() for path in tooling))
    entry = CACHE / f"{name}-{key}.zip"
    if not entry.exists():
        content = stored_zip(make())
        CACHE.mkdir(exist_ok=True)
        for stale in CACHE.glob(f"{name}-*.zip"):
            stale.unlink()
        # Renamed into place, so that an interrupted build leaves no half of an entry.
        with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as partial:
            partial.write(content)
        Path(partial.name).replace(entry)
    return read_zip(entry)


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
