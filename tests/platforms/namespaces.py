"""Two computers on a network of their own: Linux network namespaces, joined by a veth pair.

A test is marked `@isolated` and opens `two_computers()`. Whatever it connects or starts
`with computer.inside():`, be it a client, a server or a browser, runs on that computer.
"""

import ctypes
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path

ROOT = Path(__file__).parents[2]
HOST_ADDRESS, FRIEND_ADDRESS = "192.168.77.10", "192.168.77.20"
# No root is needed, no real adapter is in sight, and every process ends with the test.
_UNSHARE = ("unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child")
_MARK = "WARCOURT_TEST_IS_ISOLATED"
_CLONE_NEWNET = 0x40000000
_THIS_THREADS = "/proc/thread-self/ns/net"
_libc = ctypes.CDLL(None, use_errno=True)


def isolated(test):
    """Runs the test again, by itself, where it may make namespaces."""

    @wraps(test)
    def run(*arguments, **fixtures):
        if _MARK in os.environ:
            return test(*arguments, **fixtures)
        name = os.environ["PYTEST_CURRENT_TEST"].rpartition(" ")[0]
        command = [*_UNSHARE, sys.executable, "-m", "pytest", "-q", name]
        env = os.environ | {_MARK: "1", "PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
        done = subprocess.run(
            command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=900
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return None

    return run


def _check(result):
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@contextmanager
def _coming_back():
    with open(_THIS_THREADS, "rb") as before:
        try:
            yield
        finally:
            _check(_libc.setns(before.fileno(), _CLONE_NEWNET))


class Computer:
    def __init__(self):
        with _coming_back():
            _check(_libc.unshare(_CLONE_NEWNET))
            self._namespace = os.open(_THIS_THREADS, os.O_RDONLY)
        self.path = f"/proc/{os.getpid()}/fd/{self._namespace}"
        self.ip("link set lo up")

    @contextmanager
    def inside(self):
        with _coming_back():
            _check(_libc.setns(self._namespace, _CLONE_NEWNET))
            yield

    def ip(self, *commands):
        with self.inside():
            for command in commands:
                subprocess.run(["ip", *command.split()], check=True)

    def close(self):
        os.close(self._namespace)


@contextmanager
def two_computers():
    """The host's and the friend's, each with an `eth0`."""
    assert _MARK in os.environ, "mark the test @isolated"
    assert "eth0" not in dict(socket.if_nameindex()).values()
    with ExitStack() as stack:
        host, friend = Computer(), Computer()
        stack.callback(host.close)
        stack.callback(friend.close)
        host.ip(f"link add eth0 type veth peer name eth0 netns {friend.path}")
        for computer, address in ((host, HOST_ADDRESS), (friend, FRIEND_ADDRESS)):
            computer.ip(f"address add {address}/24 dev eth0", "link set eth0 up")
        yield host, friend
