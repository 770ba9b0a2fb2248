"""Serve dist/ with the server that the installed command uses."""

import argparse
import sys

from tools.environment import DIST
from wordglass.cli.serve import DEFAULT_PORT, serve
from wordglass.errors import InputError

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build.py serve")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    try:
        serve(DIST, options.port, open_browser=not options.no_browser)
    except InputError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass
