"""How the processes on one PostgreSQL database wake each other: a table and its revision."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, text

from warcourt.store.database import POSTGRES_OPTIONS, Database

_CHANNEL = "warcourt"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :changes)")
_RECONNECT_SECONDS = 0.5

log = logging.getLogger(__name__)


def announce(connection: Connection, changes: Sequence[tuple[str, int]]) -> None:
    """Tell every process of these revisions when, and only if, the transaction commits."""
    if connection.dialect.name == "postgresql":
        payload = " ".join(f"{table}:{revision}" for table, revision in changes)
        connection.execute(_NOTIFY, {"changes": payload})


async def listen(
    database: Database, on_change: Callable[[str, int], None], on_connect: Callable[[], None]
) -> None:
    """Report changes for ever. Some are missed between connections, hence `on_connect`."""
    import psycopg

    url = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                url, autocommit=True, **POSTGRES_OPTIONS
            ) as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                on_connect()
                async for notice in connection.notifies():
                    for change in notice.payload.split():
                        table, _, revision = change.partition(":")
                        if revision.isdecimal():
                            on_change(table, int(revision))
        except psycopg.Error:
            log.warning("lost the database's notifications; reconnecting")
        await asyncio.sleep(_RECONNECT_SECONDS)
