"""Build the site."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.environment import DIST, set_up_node
from tools.site import examples, generated, lessons, offline
from tools.site.assemble import assemble, python_files


def build(directory: Path) -> None:
    set_up_node()
    # Packing mostly waits for Node, which leaves time to run the opening example.
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(python_files)
        generated.write()
    files, parts = packing.result()
    assemble(directory, files | examples.files() | lessons.files(), parts)
    offline.add_to(directory)
    print(f"Built the site in {directory}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py build")
    parser.add_argument("directory", nargs="?", type=Path, default=DIST)
    build(parser.parse_args().directory.resolve())
