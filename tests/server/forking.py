"""Starts `warcourt` as a fork of a process that has imported it, which saves two seconds a start.

The fork is a whole process: it takes signals, has its own children and ends as Python does.
"""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from threading import Lock

_LONGEST_MESSAGE = 1 << 20
_RUN_PARENT = "from tests.server.forking import serve_forks; serve_forks()"
# A real hash takes a fifth of a second, so these servers make token ones. And the other tests
# leave no spare time, so a worker that waited for some could take a minute to start.
_RUN_WARCOURT = """
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from warcourt.cli.main import app
from warcourt.hall.people import accounts
from warcourt.hall.runtime.bot_pool import BotPool

accounts._PASSWORDS = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])
BotPool.for_spare_time = lambda pool: BotPool(pool._workers, pool._effort)
app(prog_name="warcourt")
"""
_asking = Lock()


def start_warcourt(words, stderr, prelude="", env=None):
    """Like `Popen` with its output piped. `prelude` is Python, and runs after the imports."""
    code, env = f"{prelude}\n{_RUN_WARCOURT}", os.environ | (env or {})
    if sys.platform == "linux":
        return _Fork(code, words, env, stderr)
    command = [sys.executable, "-c", code, *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True, env=env)


class _Fork:
    def __init__(self, code, words, env, stderr):
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading)
        self.returncode = None
        try:
            order = {"code": code, "words": words, "env": env, "folder": os.getcwd()}
            self.pid = _ask(order, [writing, stderr.fileno()])
        finally:
            os.close(writing)

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask({"poll": self.pid})
        return self.returncode

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("warcourt", timeout)
            time.sleep(0.02)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        root = Path(__file__).parents[2]
        process = subprocess.Popen([sys.executable, "-c", _RUN_PARENT], stdin=theirs, cwd=root)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _ask(order, files=()):
    with _asking:
        socket.send_fds(_parent(), [json.dumps(order).encode()], files)
        return json.loads(_parent().recv(_LONGEST_MESSAGE))


def serve_forks():
    """Answers orders until the tests hang up. A fork leaves the loop, and runs its order."""
    import warcourt.cli.main
    import warcourt.server.running  # noqa: F401

    # Or the collector would write to every page that the forks could share.
    gc.freeze()
    # After Ctrl-C the tests still have to stop their servers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    line = socket.socket(fileno=os.dup(0))
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    while True:
        message, files, _, _ = socket.recv_fds(line, _LONGEST_MESSAGE, 2)
        if not message:
            return
        order = json.loads(message)
        if "poll" in order:
            ended, status = os.waitpid(order["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            break
        for file in files:
            os.close(file)
        line.send(json.dumps(answer).encode())
    line.close()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for file, place in zip(files, (1, 2), strict=True):
        os.dup2(file, place)
        os.close(file)
    os.chdir(order["folder"])
    os.environ.clear()
    os.environ.update(order["env"])
    sys.argv[1:] = order["words"]
    exec(order["code"], {})
