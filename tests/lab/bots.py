"""Bots and tasks that misbehave. Workers import them from here by name."""

import os
import signal
import sys
import time
from pathlib import Path

from warcourt.bots.base import RandomBot


class Raises:
    def choose(self, world):
        raise RuntimeError("out of ideas")


class Exits:
    def choose(self, world):
        sys.exit(3)


class Illegal:
    def choose(self, world):
        return min(set(range(100)) - set(world.legal_actions()))


class Wordy:
    def choose(self, world):
        print("thinking aloud")
        return world.action_name(world.legal_actions()[0])


class Deaf(RandomBot):
    def notice(self, events):
        raise RuntimeError("too loud")


def stillborn():
    raise RuntimeError("no weights")


def needy(weights):
    return RandomBot(weights)


def die_once(marker):
    """Kill this process, the first time that any process gets here."""
    try:
        Path(marker).touch(exist_ok=False)
    except FileExistsError:
        return
    os.kill(os.getpid(), signal.SIGKILL)


def dies_once(seed):
    die_once(os.environ["MARKER"])
    return RandomBot(seed)


def waits(seed):
    """Counts its games in a file, and holds up the fourth for as long as a gate is shut."""
    with Path("started").open("a") as started:
        started.write(".")
    while len(Path("started").read_text()) > 3 and Path("gate").exists():
        time.sleep(0.02)
    return RandomBot(seed)


def square_but_die_once(task):
    number, marker = task
    if number == 5:
        die_once(marker)
    return number * number


def always_die(task):
    os.kill(os.getpid(), signal.SIGKILL)
