"""Run the unit tests under Pyodide, on the files that the site ships. Arguments go to pytest."""

import gzip
import sys
import tempfile
from pathlib import Path

from tools.environment import ROOT, WEB, node_program, run
from tools.site import wheels
from tools.site.assemble import python_files
from tools.site.packs import pack, write_tree

TEST_TOOLS = (
    "hypothesis",
    "iniconfig",
    "packaging",
    "pluggy",
    "pygments",
    "pytest",
    "sortedcontainers",
)


def main(arguments: list[str]) -> None:
    files, parts = python_files()
    # In the parts' own order, so that the dictionaries replace the lemmatizer's empty files.
    in_parts = dict.fromkeys(name for names in parts.values() for name in names)
    core = [files["libraries"], files["wordglass"], files["methods"]]
    later = [files[name] for name in in_parts]
    contents = {
        "stdlib.zip": gzip.decompress(files["stdlib"]),
        **{f"core/{i:03}": gzip.decompress(content) for i, content in enumerate(core)},
        **{f"later/{i:03}": gzip.decompress(content) for i, content in enumerate(later)},
        "later/test-tools": pack(wheels.unpacked(*TEST_TOOLS)),
    }
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(Path(scratch), contents)
        run(node_program("node"), WEB / "scripts" / "pytest.js", scratch, ROOT, *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
