"""Opens SQLite or PostgreSQL, and runs transactions on it off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import (
    ArgumentError,
    DatabaseError,
    IntegrityError,
    InterfaceError,
    OperationalError,
)

from warcourt.core.errors import WarcourtError

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

POSTGRES_OPTIONS: dict[str, Any] = {"connect_timeout": 5, "client_encoding": "utf8"}
# The ranked queue uses RETURNING.
OLDEST_SQLITE = (3, 35)
_SQLITE_PRAGMAS = (
    "busy_timeout=20000",
    # On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
    "fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
)
_READERS = 4
_POSTGRES_WRITERS = 4
_MIGRATION_LOCK = 0x77617263
_URL_HELP = "use sqlite:///FILE or postgresql://USER@HOST/NAME"


class UnavailableError(WarcourtError):
    """The database cannot be used. If this ends a write, that write may or may not have landed."""


class RaceLostError(Exception):
    """Someone else changed the same rows first. Nothing of this transaction was kept."""


def _parse(url: str | None) -> URL:
    if url is None:
        folder = user_data_path("warcourt", appauthor=False)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(folder / "warcourt.db"))
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnavailableError(f"the database URL cannot be read: {_URL_HELP}") from None
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise UnavailableError(f"{backend} databases are not supported: {_URL_HELP}")
    if parsed.host or parsed.username or parsed.port:
        raise UnavailableError("a file takes three slashes: sqlite:///FILE, sqlite:///C:/DIR/FILE")
    if parsed.database in (None, "", ":memory:"):
        raise UnavailableError(f"games are kept in a file, not in memory: {_URL_HELP}")
    return parsed.set(drivername="sqlite")


def _tune_sqlite(connection: Any, _record: object) -> None:
    # Transactions are begun by hand, since a writer must take its lock before it reads.
    connection.isolation_level = None
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _engine_for(url: URL) -> Engine:
    shared: dict[str, Any] = {
        "pool_size": _READERS + _POSTGRES_WRITERS,
        "max_overflow": 0,
        "hide_parameters": True,
    }
    if url.get_backend_name() == "sqlite":
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            oldest = ".".join(map(str, OLDEST_SQLITE))
            raise UnavailableError(
                f"Warcourt needs SQLite {oldest} or later, and this Python has "
                f"{sqlite3.sqlite_version}: install a newer Python, or use PostgreSQL"
            )
        engine = create_engine(url, **shared)
        event.listen(engine, "connect", _tune_sqlite)
        return engine
    try:
        return create_engine(url, connect_args=POSTGRES_OPTIONS, **shared)
    except ImportError:
        raise UnavailableError(
            "PostgreSQL needs psycopg, which cannot be loaded here: "
            "install PostgreSQL's libpq and `pip install psycopg`, or use sqlite:///FILE"
        ) from None


class Database:
    """A query is a function of a connection. `read` and `write` run one in a thread."""

    def __init__(self, url: str | None, *, create: bool = True) -> None:
        self.url = _parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite and not create and not Path(self.url.database or "").exists():
            raise UnavailableError(f"there is no database at {self.url.database}")
        self.engine = _engine_for(self.url)
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writers = ThreadPoolExecutor(1 if self.is_sqlite else _POSTGRES_WRITERS, "write")
        try:
            self.transact(self._migrate)
        except (DatabaseError, UnavailableError) as error:
            # Windows cannot move or delete a file that is left open.
            self.close()
            raise (
                self._unavailable(error) if isinstance(error, DatabaseError) else error
            ) from None

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        work = partial(self.transact, lambda link: query(link, *args, **kwargs), writes=False)
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def write(
        self,
        query: Callable[Concatenate[Connection, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        work = partial(self.transact, lambda link: query(link, *args, **kwargs))
        return await asyncio.get_running_loop().run_in_executor(self._writers, work)

    def transact(
        self, work: Callable[[Connection], Answer], *, writes: bool = True, retry: bool = True
    ) -> Answer:
        """Run `work` as one transaction, in this thread."""
        committing = False
        try:
            with self.engine.connect() as connection:
                if writes and self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                answer = work(connection)
                committing = True
                connection.commit()
                return answer
        except IntegrityError as error:
            raise RaceLostError from error
        except (OperationalError, InterfaceError) as error:
            # A pooled connection outlived a restart of the database: a fresh one may work.
            if retry and error.connection_invalidated and not committing:
                return self.transact(work, writes=writes, retry=False)
            raise self._unavailable(error) from None

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    def _unavailable(self, error: DatabaseError | InterfaceError) -> UnavailableError:
        place = self.url.set(query={}).render_as_string(hide_password=True)
        cause = str(error.orig).strip().partition("\n")[0]
        return UnavailableError(f"the database at {place} cannot be used: {cause}")

    def _migrate(self, connection: Connection) -> None:
        if not self.is_sqlite:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            # SQL_ASCII, which a machine with no locale defaults to, keeps any bytes as they are.
            if encoding not in ("UTF8", "SQL_ASCII"):
                message = f"a database in {encoding} cannot hold every name: make one in UTF8"
                raise UnavailableError(message)
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        try:
            command.upgrade(migration_config(connection), "head")
        except CommandError as error:
            message = f"this database was written by a newer Warcourt: upgrade it ({error})"
            raise UnavailableError(message) from None


def migration_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
