"""How the build says what it is doing. The launcher picks these lines out of the rest."""

import sys

STAGE = "[warcourt] "
WARNING = "[warcourt warning] "


def announce(stage: str) -> None:
    _say(f"{STAGE}{stage}\n")


def warn(text: str) -> None:
    _say("".join(f"{WARNING}{line}\n" for line in text.splitlines()))


def _say(lines: str) -> None:
    # One write, since the page and the engine are built at once.
    sys.stderr.write(lines)
    sys.stderr.flush()
