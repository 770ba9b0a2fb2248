"""Build the site."""

import argparse
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.environment import DIST, set_up_node
from tools.site import examples, generated, lessons, offline
from tools.site.assemble import SCRIPT, assemble, python_files
from tools.site.packs import Files, read_tree, write_tree

HASHED = re.compile(r"[\w-]+\.[0-9a-f]{12}\.bin")


def build(directory: Path) -> None:
    if (directory / "index.html").exists() and not (directory / SCRIPT).exists():
        sys.exit(f"“{directory}” has an index.html of its own: choose another folder.")
    publish(site(), directory)
    print(f"Built the site in {directory}")


def site() -> Files:
    set_up_node()
    # Packing mostly waits for Node, which leaves time to run the opening example.
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(python_files)
        generated.write()
    files, parts = packing.result()
    # The service worker and the single file take in all that is in the folder.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        assemble(folder, files | examples.files() | lessons.files(), parts)
        offline.add_to(folder)
        return read_tree(folder)


def publish(files: Files, directory: Path) -> None:
    """Replace an earlier build, and leave whatever else is in the directory alone."""
    for path in list(directory.glob("files/*")):
        if HASHED.fullmatch(path.name):
            path.unlink()
    write_tree(directory, files)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py build")
    parser.add_argument("directory", nargs="?", type=Path, default=DIST)
    build(parser.parse_args().directory.resolve())
