"""Builds Warcourt if it has changed, and opens it in your browser: python play.py

Whatever follows is passed on to `warcourt`, as in: python play.py serve --port 9000
"""

import sys

# Even Python 2 can read this file, and so get as far as saying what is wrong.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Warcourt needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/, or name one that you have:\n"
        "  python3.13 play.py      or, on Windows:  py -3.13 play.py"
    )

if __name__ == "__main__":
    from build_support.launcher import main

    sys.exit(main(sys.argv[1:]))
