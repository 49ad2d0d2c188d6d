import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.sharing import stop_shared

# A run in a shell's background ignores Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The libraries under test fill the heap, and the collector need not walk it so often.
gc.set_threshold(50_000)

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Long tests start first, and short ones fill the end, so that no worker finishes alone.
LONGEST = ("tests/lab/test_ray.py", "tests/lab/test_examples.py", "tests/browser/", "tests/server/")
SHORTEST = ("tests/games/", "tests/hall/", "tests/store/", "tests/core/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.nodeid.startswith(SHORTEST) - item.nodeid.startswith(LONGEST))


def folder_of(item):
    return item and item.nodeid.split("/")[:2]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    try:
        return (yield)
    finally:
        if folder_of(item) != folder_of(nextitem):
            stop_shared()


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish():
    """For a run that was cut short."""
    stop_shared()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One to spare, since a test often waits for a frame, a clock or a timeout."""
    return (os.cpu_count() or 1) + 1
