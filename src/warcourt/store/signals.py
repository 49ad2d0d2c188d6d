"""How the processes on one PostgreSQL database wake each other: a table and its revision."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from warcourt.store.database import Database
from warcourt.store.engines import postgres_options

CHANNEL = "warcourt"
_RECONNECT_SECONDS = 0.5
_STOPS_WITHIN_SECONDS = 0.5

log = logging.getLogger(__name__)


def payload_of(changes: Sequence[tuple[str, int]]) -> str:
    """What to send on the channel, in the transaction that makes these revisions."""
    return " ".join(f"{table}:{revision}" for table, revision in changes)


async def listen(
    database: Database, on_change: Callable[[str, int], None], on_connect: Callable[[], None]
) -> None:
    """Report changes for ever. Some are missed between connections, hence `on_connect`."""
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def on_loop(callback: Callable[..., None], *arguments: object) -> None:
        def call() -> None:
            if not stop.is_set():
                callback(*arguments)

        # The loop may have closed since the thread last looked at `stop`.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(call)

    def on_notice(payload: str) -> None:
        for table, revision in _changes_in(payload):
            on_change(table, revision)

    # In a thread, since psycopg's async connection refuses Windows' event loop.
    work = (database, partial(on_loop, on_notice), partial(on_loop, on_connect), stop)
    threading.Thread(target=_listen_until, args=work, name="listen", daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


def _listen_until(
    database: Database,
    on_notice: Callable[[str], None],
    on_connect: Callable[[], None],
    stop: threading.Event,
) -> None:
    import psycopg

    # The pool's own reading of the URL, so that whatever it accepts works here.
    options = {**database.engine.dialect.create_connect_args(database.url)[1]}
    options |= postgres_options(database.timeout)
    said = False
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **options) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                said = False
                on_connect()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_STOPS_WITHIN_SECONDS):
                        on_notice(notice.payload)
        except psycopg.Error as error:
            if not said:
                cause = str(error).strip().partition("\n")[0]
                log.warning("lost the database's notifications, and will reconnect: %s", cause)
            said = True
        stop.wait(_RECONNECT_SECONDS)


def _changes_in(payload: str) -> list[tuple[str, int]]:
    parts = [change.partition(":") for change in payload.split()]
    return [(table, int(revision)) for table, _, revision in parts if revision.isdecimal()]
