"""Starts real servers and a throwaway PostgreSQL on loopback, for benchmarks and tests."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

SERVE = ("-m", "warcourt.cli", "serve")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=60):
    """The first true answer of `check`."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.02)
    return answer


def children_of(pid):
    threads = Path(f"/proc/{pid}/task")
    if not threads.exists():
        listed = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, text=True).stdout
        return [int(child) for child in listed.split()]
    return [int(one) for file in threads.glob("*/children") for one in file.read_text().split()]


class Server:
    """One server process, which can be killed and started again on the same port."""

    def __init__(self, database, *flags, command=SERVE, env=None):
        self.database = database
        self.port = 0
        self._command = [sys.executable, *command, "--database", database, *flags]
        self._env = os.environ | (env or {})
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            env=self._env,
        )
        line = self.process.stdout.readline()
        assert "http://" in line, self.log()
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(60)
        self.process.stdout.close()

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def _postgres_program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (installed and str(installed[-1]))
    if not found:
        raise RuntimeError(
            f"PostgreSQL's {name} is missing: install PostgreSQL, or use `make test`"
        )
    return found


class Postgres:
    """A cluster of its own in a temporary folder. PostgreSQL refuses root, so root lends it out."""

    def __init__(self):
        self.port = free_port()
        self._folder = tempfile.mkdtemp(prefix="warcourt-postgres-")
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=warcourt", "--encoding=UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "-o", options)

    def kill(self):
        """Stop with no checkpoint, as a power cut would, so the next start must recover."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def pids(self):
        """The postmaster first, so that stopping each in turn leaves none to start another."""
        first = int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])
        yield first
        yield from children_of(first)

    def new_database(self, options=""):
        name = f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def new_tablespace(self, folder):
        folder.mkdir()
        if self._user:
            shutil.chown(folder, self._user)
        self._execute(f"CREATE TABLESPACE {folder.name} LOCATION '{folder}'")
        return folder.name

    def _url(self, database):
        return f"postgresql://warcourt@127.0.0.1:{self.port}/{database}"

    def _execute(self, statement):
        import psycopg

        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [_postgres_program(program), "-D", f"{self._folder}/data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self._folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder)
