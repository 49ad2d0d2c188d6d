"""Commits the writes that arrive together in one transaction, so that they share one flush."""

import asyncio

from warcourt.store import tables
from warcourt.store.database import Database, UnavailableError
from warcourt.store.errors import DamagedTableError
from warcourt.store.tables import Write

_MOST_IN_BATCH = 128
_Pending = tuple[Write, asyncio.Future[None]]


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Pending] = []
        self._task: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Return once the write is durable, or raise `RaceLostError` or `UnavailableError`."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await done

    async def idle(self) -> None:
        if self._task is not None:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch = self._waiting[:_MOST_IN_BATCH]
            del self._waiting[:_MOST_IN_BATCH]
            # A write that nobody waits for any longer has been answered with a refusal.
            if wanted := [(write, done) for write, done in batch if not done.cancelled()]:
                await self._store(wanted)

    async def _store(self, batch: list[_Pending]) -> None:
        failure: Exception | None = None
        try:
            await self._database.watched(tables.storing([write for write, _ in batch]))
        except Exception as error:
            if len(batch) > 1 and not _befalls_all(error):
                # One write spoiled the batch: halve it until that write fails alone.
                await self._store(batch[: len(batch) // 2])
                await self._store(batch[len(batch) // 2 :])
                return
            failure = error
        if _befalls_all(failure):
            # Those behind it have waited as long, and would fare no better.
            batch, self._waiting = [*batch, *self._waiting], []
        for _, done in batch:
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)


def _befalls_all(error: Exception | None) -> bool:
    return isinstance(error, UnavailableError) and not isinstance(error, DamagedTableError)
