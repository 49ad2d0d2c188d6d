"""The pool of processes in which bots think, shared fairly between clients."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from warcourt.core import rng
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.background import Gates
from warcourt.hall.wire.errors import TooManyError

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

MAX_QUEUED_JOBS = 32
COMPILED = not rng.__file__.endswith(".py")
# Uncompiled, a search is up to 100 times slower. The quick bots take a moment even then.
UNCOMPILED_EFFORT = 0.025
_QUICK_BOTS = ("easy", "medium")
_MOST_WORKERS = 61 if sys.platform == "win32" else 256


class BotPool:
    def __init__(self, workers: int | None, effort: float | None) -> None:
        self._effort = effort
        self._workers = min(workers or min(4, os.cpu_count() or 1), _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        # A client gets no more jobs into the pool than it has workers, so none can crowd it.
        self._shares = Gates(self._workers)

    def effort_of(self, bot: str) -> float:
        """The share of its node budget that a bot gets. The host's own choice always stands."""
        if self._effort is not None:
            return self._effort
        return 1.0 if COMPILED or bot in _QUICK_BOTS else UNCOMPILED_EFFORT

    def check_room(self, client: str) -> None:
        if self._shares.callers(client) >= MAX_QUEUED_JOBS:
            message = f"bots already have {MAX_QUEUED_JOBS} jobs of yours to do: wait for them"
            raise TooManyError("too_much_bot_work", message, retry_after=5)

    async def run(
        self, client: str, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        async with self._shares.through(client):
            try:
                return await self._submit(job, *arguments)
            except BrokenProcessPool:
                return await self._submit(job, *arguments)

    async def _submit(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self._pool is None:
            # Forking would copy the database's connections and the event loop's threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, bot_jobs.start_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        """Drop whatever is being thought: the next server will think it again."""
        if self._pool is not None:
            workers = list(self._pool._processes.values())
            for worker in workers:
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)
