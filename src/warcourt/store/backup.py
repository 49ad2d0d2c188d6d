"""Copies a whole database to a file and back, whichever kind of database is at either end.

The file is gzipped JSON lines: a header, a line for each row, and a count that closes it.
"""

import base64
import gzip
import os
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import IO, Any

import orjson
from alembic.migration import MigrationContext
from sqlalchemy import Connection, LargeBinary, Table, delete, func, insert, inspect, select
from sqlalchemy.exc import StatementError

from warcourt.core.errors import WarcourtError
from warcourt.store import schema, users
from warcourt.store.database import Database, RaceLostError, known_revisions
from warcourt.store.engines import allow_long_work
from warcourt.store.notices.schema import deliveries, push_keys

FORMAT = "warcourt-backup"
# A backup has the version of its schema, so that the program which wrote that can restore it.
_VERSIONS = {revision: int(revision) for revision in known_revisions()}
VERSION = max(_VERSIONS.values())
# A delivery may hold a link that opens an account, and by the time of a restore it has been sent.
_LEFT_OUT = (schema.processes, schema.looks, deliveries)
_KEPT = {
    str(table.name): table for table in schema.metadata.sorted_tables if table not in _LEFT_OUT
}


class BackupError(WarcourtError):
    """A backup that cannot be written or restored."""


def back_up(database: Database, path: Path) -> int:
    """Write one consistent moment of the database. Returns the number of rows."""
    if path.exists():
        raise BackupError(f"{path} already exists: choose another name")
    if not path.parent.is_dir():
        raise BackupError(f"there is no folder {path.parent}")
    handle, scratch = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(handle, "wb") as raw:
            with gzip.GzipFile(fileobj=raw, mode="wb", compresslevel=3) as file:
                count = database.transact(lambda link: _dump(link, file), writes=False, retry=False)
            raw.flush()
            _flush_to_disk(raw.fileno())
        Path(scratch).replace(path)
    finally:
        Path(scratch).unlink(missing_ok=True)
    return count


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # Only this empties the drive's own cache. A network folder may refuse it.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _dump(connection: Connection, file: gzip.GzipFile) -> int:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    allow_long_work(connection)
    file.write(orjson.dumps({"format": FORMAT, "version": _version(connection)}) + b"\n")
    # An older database lacks some tables and columns.
    count, present = 0, inspect(connection)
    for name, table in _KEPT.items():
        if not present.has_table(name):
            continue
        columns = [str(column["name"]) for column in present.get_columns(name)]
        query = select(*[table.c[column] for column in columns])
        for row in connection.execute(query.execution_options(yield_per=1000)):
            file.write(
                orjson.dumps([name, dict(zip(columns, row, strict=True))], default=_as_text) + b"\n"
            )
            count += 1
    file.write(orjson.dumps({"rows": count}) + b"\n")
    return count


def _version(connection: Connection) -> int:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None:
        raise BackupError("that database holds nothing of Warcourt's")
    if revision not in _VERSIONS:
        raise BackupError("this database was written by a newer Warcourt: upgrade it")
    return _VERSIONS[revision]


def _as_text(blob: bytes) -> str:
    return base64.b64encode(blob).decode()


def restore(database: Database, path: Path) -> int:
    """Fill a database that has no users or games, all or nothing. Returns the number of rows."""
    with path.open("rb") as raw, gzip.open(raw) as file:
        try:
            return database.transact(lambda link: _fill(link, _rows(file)), retry=False)
        except gzip.BadGzipFile:
            raise BackupError(f"{path} is not a Warcourt backup, or is damaged") from None
        except EOFError:
            raise BackupError(f"{path} is cut short; nothing was restored") from None
        except WarcourtError:
            raise
        except (
            zlib.error,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            StatementError,
            RaceLostError,
        ):
            raise BackupError(f"{path} is damaged; nothing was restored") from None


def _rows(file: IO[bytes] | gzip.GzipFile) -> Iterator[tuple[str, dict[str, Any]]]:
    first = file.readline(200)
    header = orjson.loads(first) if first.startswith(b'{"format"') else {}
    if header.get("format") != FORMAT:
        raise BackupError("this file is not a Warcourt backup")
    if header["version"] > VERSION:
        raise BackupError("this backup was written by a newer Warcourt: upgrade to restore it")
    for count, line in enumerate(file):
        entry = orjson.loads(line)
        if entry == {"rows": count}:
            file.read(1)  # Reaching the end makes gzip verify its checksum.
            return
        yield entry[0], entry[1]
    raise EOFError


def _fill(connection: Connection, rows: Iterator[tuple[str, dict[str, Any]]]) -> int:
    allow_long_work(connection)
    for table in (schema.users, schema.tables):
        if connection.scalar(select(func.count()).select_from(table)):
            raise BackupError("that database already holds users or games: restore into a new one")
    connection.execute(delete(schema.seasons))
    connection.execute(delete(push_keys))
    count = 0
    for name, group in groupby(rows, key=lambda entry: entry[0]):
        table = _KEPT[name]
        while some := [_decoded(table, row) for _, row in islice(group, 1000)]:
            if table is schema.service:
                # Updated in place, since a running server may be waiting for this very row.
                connection.execute(table.update().values(some[0]))
            else:
                connection.execute(insert(table), some)
            count += len(some)
    users.reserve_all_looks(connection)
    return count


def _decoded(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    return {
        name: base64.b64decode(value) if isinstance(table.c[name].type, LargeBinary) else value
        for name, value in row.items()
    }
