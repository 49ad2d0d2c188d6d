"""Databases and servers. A test that asks for one runs on SQLite and again on PostgreSQL."""

import atexit
import secrets
import shutil
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial

import pytest
from sqlalchemy import create_engine, update

from benchmarks import serving
from tests.server.forking import start_warcourt
from tests.sharing import shared
from warcourt.store import engines, schema
from warcourt.store.database import Database

QUICK = ("--no-rate-limits", "--bot-effort", "0.02", "--bot-workers", "1")
KINDS = ("sqlite", "postgresql")

UNTIL_EXIT = ExitStack()
atexit.register(UNTIL_EXIT.close)


class Server(serving.Server):
    """Starts as a fork. A test of starting itself takes the class that this one extends."""

    def __init__(self, database, *flags, prelude="", env=None):
        self._launch = partial(start_warcourt, prelude=prelude, env=env)
        self._words = ["serve", "--database", database, *flags]
        super().__init__(database)

    def start(self):
        self.process = self._launch([*self._words, "--port", str(self.port)], self._log)
        line = self.process.stdout.readline()
        assert "http://" in line, self.log()
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])


@cache
def cluster():
    """One PostgreSQL for the whole run, whichever folder of tests asks first."""
    return UNTIL_EXIT.enter_context(serving.Postgres())


def new_database_url(kind, folder):
    return f"sqlite:///{folder}/games.db" if kind == "sqlite" else cluster().new_database()


@cache
def _template(kind):
    """The file or the name of a database that the migrations have just built."""
    url = new_database_url(kind, UNTIL_EXIT.enter_context(tempfile.TemporaryDirectory()))
    with closing(Database(url)) as database:
        return database.url.database


def migrated_database_url(kind, folder):
    """As a first start leaves it. Copying one is several times quicker than migrating."""
    if kind == "sqlite":
        url = f"sqlite:///{shutil.copy(_template(kind), folder)}"
    else:
        url = cluster().new_database(f"TEMPLATE {_template(kind)}")
    engine, now = create_engine(engines.parse_url(url)), time.time()
    with engine.begin() as link:
        link.execute(update(schema.service).values(instance=secrets.token_hex(4), beat_at=now))
        link.execute(update(schema.seasons).values(started_at=now))
    engine.dispose()
    return url


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    return migrated_database_url(request.param, tmp_path)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """The shared server for a kind of database. None may log an error."""

    @contextmanager
    def start(kind):
        url = new_database_url(kind, tmp_path_factory.mktemp(kind))
        with Server(url, *QUICK) as running:
            yield running
        assert [line for line in running.log().splitlines() if '"level":"error"' in line] == []

    return lambda kind: shared(kind, partial(start, kind))


@pytest.fixture(params=KINDS)
def server(request, servers):
    return servers(request.param)


@pytest.fixture(scope="module")
def one_server(servers):
    """For what does not depend on the database."""
    return servers("sqlite")
