"""Ways for a database or a server to be sick without dying. Each lasts for a `with` block."""

import os
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg

from benchmarks.serving import children_of


@contextmanager
def frozen(pids):
    stopped = []
    try:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
                stopped.append(pid)
        yield
    finally:
        for pid in stopped:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


@contextmanager
def locked(url):
    """Someone holds all of a SQLite file, or the steps of a PostgreSQL database."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=60)) as link:
            link.execute("BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(url) as link:
            link.execute("LOCK TABLE steps IN EXCLUSIVE MODE")
            yield


@contextmanager
def read_only(url):
    """The connections made meanwhile stay read-only afterwards."""
    with psycopg.connect(url, autocommit=True) as link:
        setting = f"ALTER DATABASE {link.info.dbname} SET default_transaction_read_only"
        link.execute(f"{setting} = on")
        link.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        try:
            yield
        finally:
            link.execute(f"{setting} = off")


@contextmanager
def no_room_for_steps(url):
    """What a full disk does to PostgreSQL, with no need to mount one: rows can still change."""
    with psycopg.connect(url, autocommit=True) as link:
        link.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS"
            " $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;"
            " CREATE TRIGGER no_room BEFORE INSERT ON steps EXECUTE FUNCTION no_room()"
        )
        try:
            yield
        finally:
            link.execute("DROP FUNCTION no_room CASCADE")


@contextmanager
def no_room_for_files(server):
    """What a full disk does to SQLite: no file grows past what the log needs. Linux only."""
    import resource

    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (len(server.log()) + 8192, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, limit, before)


@contextmanager
def small_disk(megabytes):
    """A folder that is a file system of its own. It takes Linux and root."""
    with tempfile.TemporaryDirectory() as folder:
        options = f"size={megabytes}m,mode=755"
        subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def full(disk):
    assert disk.is_mount(), "only a `small_disk` may be filled"
    ballast = disk / "ballast"
    try:
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(1 << 20))
        yield
    finally:
        ballast.unlink()


def kill_bot_workers(server):
    """Linux only."""
    for pid in children_of(server.process.pid):
        with suppress(ProcessLookupError, FileNotFoundError):
            if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                os.kill(pid, signal.SIGKILL)
