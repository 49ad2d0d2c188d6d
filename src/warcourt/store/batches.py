"""The statements that store a batch of moves, written by hand: they are the server's hot path."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection

from warcourt.store.schema import steps, tables
from warcourt.store.signals import CHANNEL, payload_of

_TABLE_COLUMNS = [str(column.name) for column in tables.columns]
_STEP_COLUMNS = [str(column.name) for column in steps.columns]
_CHANGED = [name for name in _TABLE_COLUMNS if name not in ("id", "created_at")]

_ASSIGNED = ", ".join(f"{name} = given.{name}" for name in _CHANGED)
_SAME_TABLE = "tables.id = given.id AND tables.revision = given.revision - 1"

_SQLITE_UPDATE = f"""
UPDATE tables SET {_ASSIGNED}
FROM (WITH named ({", ".join(_TABLE_COLUMNS)}) AS (VALUES {{}}) SELECT * FROM named) AS given
WHERE {_SAME_TABLE}
"""
_SQLITE_INSERT = f"INSERT INTO steps ({', '.join(_STEP_COLUMNS)}) VALUES {{}}"
_SQLITE_ROWS_AT_ONCE = 256
# One statement of one text, so that it is prepared once and takes one round trip.
_POSTGRES = f"""
WITH changed AS (
    UPDATE tables SET {_ASSIGNED}
    FROM json_populate_recordset(NULL::tables, %s::json) AS given
    WHERE {_SAME_TABLE}
    RETURNING 1
), added AS (
    INSERT INTO steps SELECT * FROM json_populate_recordset(NULL::steps, %s::json)
)
SELECT count(*), pg_notify('{CHANNEL}', %s) FROM changed
"""

Row = tuple[Any, ...]


def advance(connection: Connection, table_rows: Sequence[Row], step_rows: Sequence[Row]) -> int:
    """Replace each table's previous revision, add the steps, and tell the other processes.

    Rows have the schema's columns, in its order. Returns how many tables were replaced.
    """
    if connection.dialect.name == "postgresql":
        changes = payload_of([(row[0], row[1]) for row in table_rows])
        given = (_as_json(_TABLE_COLUMNS, table_rows), _as_json(_STEP_COLUMNS, step_rows), changes)
        return int(connection.exec_driver_sql(_POSTGRES, given).scalar_one())
    _with_values(connection, _SQLITE_INSERT, step_rows)
    return _with_values(connection, _SQLITE_UPDATE, table_rows)


def _with_values(connection: Connection, statement: str, rows: Sequence[Row]) -> int:
    """Many rows to a statement, since after each the thread must win the interpreter back."""
    count = 0
    for first in range(0, len(rows), _SQLITE_ROWS_AT_ONCE):
        some = rows[first : first + _SQLITE_ROWS_AT_ONCE]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        values = tuple(value for row in some for value in row)
        count += connection.exec_driver_sql(statement.format(marks), values).rowcount
    return count


def _as_json(columns: list[str], rows: Sequence[Row]) -> str:
    named = [dict(zip(columns, row, strict=True)) for row in rows]
    return orjson.dumps(named, default=lambda blob: "\\x" + blob.hex()).decode()
