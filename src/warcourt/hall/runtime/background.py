"""Background work that must be neither lost nor left running."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from warcourt.store.database import UnavailableError

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) is not None:
            report(error)


def report(error: BaseException) -> None:
    # The database tells of its own trouble, once.
    if not isinstance(error, UnavailableError):
        log.error("background work failed", exc_info=error)


class Gates:
    """Lets `width` holders at a time through for each key, and forgets keys that are idle."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._gates: dict[str, asyncio.Semaphore] = {}
        self._callers: dict[str, int] = {}

    def callers(self, key: str) -> int:
        return self._callers.get(key, 0)

    @asynccontextmanager
    async def through(self, key: str) -> AsyncIterator[None]:
        if key not in self._gates:
            self._gates[key] = asyncio.Semaphore(self._width)
        self._callers[key] = self.callers(key) + 1
        try:
            async with self._gates[key]:
                yield
        finally:
            self._callers[key] -= 1
            if not self._callers[key]:
                del self._callers[key], self._gates[key]
