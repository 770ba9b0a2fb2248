"""Measure the quality of the models and methods, and print each figure beside its goal."""

import importlib
import pkgutil
from argparse import ArgumentParser

from tools import evaluate
from tools.train.data import add_data_option, exit_on_input_error

NAMES = [m.name for m in pkgutil.iter_modules(evaluate.__path__) if not m.name.startswith("_")]

if __name__ == "__main__":
    parser = ArgumentParser(prog="build.py evaluate", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    add_data_option(parser)
    parser.add_argument("--dev", action="store_true", help="score the sets that are for tuning")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in NAMES]:
        parser.error(f"there is no evaluation {unknown[0]!r}; choose from {', '.join(NAMES)}")
    with exit_on_input_error():
        for name in options.names or NAMES:
            report = importlib.import_module(f"tools.evaluate.{name}").report
            print(f"{name}\n{report(options.data, 'dev' if options.dev else 'test')}\n", flush=True)
