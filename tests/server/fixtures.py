"""Databases and servers. A test that asks for one runs on SQLite and again on PostgreSQL."""

import atexit
from contextlib import ExitStack, closing
from functools import cache

import pytest

from benchmarks.serving import Postgres, Server
from warcourt.store.database import Database

QUICK = ("--no-rate-limits", "--bot-effort", "0.02", "--bot-workers", "1")
# A real hash takes a fifth of a second, so the servers that many tests share make token ones.
WITH_CHEAP_HASHES = """
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from warcourt.cli.main import app
from warcourt.hall.people import accounts

accounts._PASSWORDS = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])
app(prog_name="warcourt")
"""
KINDS = ("sqlite", "postgresql")


@cache
def cluster():
    """One PostgreSQL for the whole run, whichever folder of tests asks first."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(Postgres())


def new_database_url(kind, folder):
    return f"sqlite:///{folder}/games.db" if kind == "sqlite" else cluster().new_database()


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    return new_database_url(request.param, tmp_path)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """The shared server for a kind of database. None may log an error."""
    started = {}

    def on(kind):
        if kind not in started:
            url = new_database_url(kind, tmp_path_factory.mktemp(kind))
            started[kind] = Server(url, *QUICK, command=("-c", WITH_CHEAP_HASHES, "serve"))
        return started[kind]

    yield on
    for running in started.values():
        running.stop()
    for running in started.values():
        assert [line for line in running.log().splitlines() if '"level":"error"' in line] == []


@pytest.fixture(params=KINDS)
def server(request, servers):
    return servers(request.param)


@pytest.fixture(scope="session")
def one_server(servers):
    """For what does not depend on the database."""
    return servers("sqlite")
