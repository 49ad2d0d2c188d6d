"""Reads a database's URL, and sets up connections on which nothing waits for ever."""

import math
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from warcourt.store.errors import UnavailableError

# The ranked queue uses RETURNING.
OLDEST_SQLITE = (3, 35)
_SQLITE_PRAGMAS = (
    # On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
    "fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
)
# Shares of the timeout. A frozen process loses its locks before those who wait for them give up.
_FROZEN_SHARE, _LOCK_SHARE = 0.5, 0.75
_URL_HELP = "use sqlite:///FILE or postgresql://USER@HOST/NAME"


def parse_url(url: str | None) -> URL:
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


def sqlite_engine(url: URL, connections: int, timeout: float) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise UnavailableError(
            f"Warcourt needs SQLite {oldest} or later, and this Python has "
            f"{sqlite3.sqlite_version}: install a newer Python, or use PostgreSQL"
        )
    # SQLite would make the file readable by all. If this fails, SQLite will say why.
    with suppress(OSError):
        os.close(os.open(url.database or "", os.O_CREAT | os.O_EXCL, 0o600))
    engine = create_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        # Transactions are begun by hand, since a writer must take its lock before it reads.
        connection.isolation_level = None
        for pragma in (f"busy_timeout={timeout * _LOCK_SHARE * 1000:.0f}", *_SQLITE_PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def hide_from_others(url: URL) -> None:
    """Closes an older SQLite file to the machine's other users. Its group keeps what it has."""
    for suffix in ("", "-wal", "-shm"):
        file = Path(f"{url.database}{suffix}")
        with suppress(OSError):
            if os.name == "posix" and (mode := file.stat().st_mode) & 0o007:
                file.chmod(mode & 0o770)


def postgres_options(timeout: float) -> dict[str, Any]:
    # Keepalives end a connection whose other end has vanished without a word.
    probes = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
    return {"connect_timeout": min(5, math.ceil(timeout)), "client_encoding": "utf8", **probes}


def postgres_engine(url: URL, connections: int, timeout: float) -> Engine:
    try:
        engine = create_engine(
            url,
            connect_args=postgres_options(timeout),
            pool_size=connections,
            max_overflow=0,
            hide_parameters=True,
        )
    except ImportError:
        raise UnavailableError(
            "PostgreSQL needs psycopg, which cannot be loaded here: "
            "install PostgreSQL's libpq and `pip install psycopg`, or use sqlite:///FILE"
        ) from None
    # One statement for many rows. A process that froze in mid-pipeline would never count as idle.
    engine.dialect.use_insertmanyvalues_wo_returning = True

    @event.listens_for(engine, "connect")
    def tune(connection: Any, _record: object) -> None:
        connection.execute(
            f"SET idle_in_transaction_session_timeout = {timeout * _FROZEN_SHARE * 1000:.0f};"
            f"SET lock_timeout = {timeout * _LOCK_SHARE * 1000:.0f}"
        )
        connection.commit()

    return engine


def allow_long_work(connection: Connection) -> None:
    """Lifts the time limits for one transaction: a migration, a backup or a restore."""
    if connection.dialect.name == "postgresql":
        for limit in ("idle_in_transaction_session", "lock", "statement"):
            connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")
