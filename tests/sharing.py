"""Servers and browsers that the tests of one folder share, and that stop when those have run.

pytest could keep them only until the end of the run, and an idle server takes a fortieth of a core.
"""

from contextlib import ExitStack

_running = ExitStack()
_by_name = {}


def shared(name, start):
    """What the context manager `start()` gave when this name was first asked for."""
    if name not in _by_name:
        _by_name[name] = _running.enter_context(start())
    return _by_name[name]


def stop_shared():
    _by_name.clear()
    _running.close()
