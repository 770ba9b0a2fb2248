"""Build, serve and check Wordglass. Each command sets up what it needs."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Wordglass needs Python 3.11 or later.")

    from tools.commands import main

    main()
