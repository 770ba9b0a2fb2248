"""Run the benchmarks, and print each figure beside its goal."""

import argparse
import importlib
import pkgutil

from tools import bench
from tools.bench.figures import print_table

NAMES = [
    module.name
    for module in pkgutil.iter_modules(bench.__path__)
    if module.name != "figures" and not module.name.startswith("_")
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")
    for name in names:
        print_table(name, importlib.import_module(f"tools.bench.{name}").measure())
