"""Keeps Ctrl-C from a worker that is still loading, which would print a traceback and die."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A process that is started inside never gets the signal. This one gets it afterwards."""
    if sys.platform == "win32":
        yield
    else:
        # Starting the tracker, as the first child would, lets the signal through again.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
