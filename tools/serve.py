"""Serve dist/ with the server that the installed command uses."""

import argparse

from tools.environment import DIST
from wordglass.cli.serve import serve

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py serve")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    serve(DIST, options.port, open_browser=not options.no_browser)
