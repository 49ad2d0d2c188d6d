"""The processes in which bots think. One that dies takes no other job with it."""

import asyncio
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, TypeVarTuple, cast

from warcourt.core import rng
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.bot_queue import BotQueue, Ticket, Urgency
from warcourt.hall.wire.errors import BotsLostError, TooManyError
from warcourt.lab.jobs.interrupts import ctrl_c_held_back

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

MAX_QUEUED_JOBS = 32
COMPILED = not rng.__file__.endswith(".py")
# Uncompiled, a search is up to 100 times slower. The quick bots take a moment even then.
UNCOMPILED_EFFORT = 0.025
_QUICK_BOTS = ("easy", "medium")
_ATTEMPTS = 5
_LEAST_SHARE = 0.01
_FIRST_GUESS_SECONDS = 1.0
# A worker that ends so was brought down by its job, and not from outside.
_CRASHES = {-signal.SIGSEGV, -signal.SIGABRT, -signal.SIGFPE, -signal.SIGILL}


class _Worker:
    def __init__(self, in_spare_time: bool) -> None:
        # Forking would copy the database's connections and the event loop's threads.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, context, bot_jobs.start_worker, (in_spare_time,))
        self.process: BaseProcess | None = None

    async def do(self, job: Callable[..., Answer], *arguments: object) -> Answer:
        with ctrl_c_held_back():
            done = self._executor.submit(job, *arguments)
        self.process = self.process or next(iter(self._executor._processes.values()))
        return await asyncio.wrap_future(done)

    def stop(self) -> int | None:
        """Returns the exit code."""
        if self.process is not None:
            self.process.kill()
        self._executor.shutdown(cancel_futures=True)
        return None if self.process is None else self.process.exitcode


class BotPool:
    def __init__(
        self, workers: int | None, effort: float | None, *, in_spare_time: bool = False
    ) -> None:
        self._effort = effort
        self._in_spare_time = in_spare_time
        self._workers = workers or min(4, os.cpu_count() or 1)
        self._queue = BotQueue(self._workers)
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        # How many seconds each kind of thought has lately taken, had it had its whole effort.
        self._costs: dict[tuple[object, str, str], float] = {}

    def for_spare_time(self) -> "BotPool":
        """A pool whose jobs hold none of this one's workers, and give way to every process."""
        return BotPool(self._workers, self._effort, in_spare_time=True)

    def effort_of(self, bot: str) -> float:
        """The share of its node budget that a bot gets while no person waits in line."""
        if self._effort is not None:
            return self._effort
        return 1.0 if COMPILED or bot in _QUICK_BOTS else UNCOMPILED_EFFORT

    def check_room(self, client: str) -> None:
        if self._queue.jobs[client] >= MAX_QUEUED_JOBS:
            message = f"bots already have {MAX_QUEUED_JOBS} jobs of yours to do: wait for them"
            raise TooManyError("too_much_bot_work", message, retry_after=5)

    async def run(
        self, client: str, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """An errand, which takes as long as it takes."""
        ticket = await self._queue.enter(client, Urgency.ERRAND)
        try:
            return cast(Answer, await self._do(job, *arguments))
        finally:
            self._queue.leave(ticket)

    async def think(
        self,
        client: str,
        urgency: Urgency,
        game: str,
        bot: str,
        job: Callable[[*Arguments, float], Answer],
        *arguments: *Arguments,
    ) -> Answer:
        """Run a job whose last argument is the bot's effort, which is cut while people queue."""
        ticket, kind = await self._queue.enter(client, urgency), (job, game, bot)
        try:
            cost = self._costs.get(kind, _FIRST_GUESS_SECONDS)
            share, is_warm, started = self._share(ticket, cost), bool(self._idle), time.monotonic()
            answer = await self._do(job, *arguments, share * self.effort_of(bot))
            if is_warm:
                self._costs[kind] = 0.7 * cost + 0.3 * (time.monotonic() - started) / share
            return cast(Answer, answer)
        finally:
            self._queue.leave(ticket)

    def close(self) -> None:
        """Drop whatever is being thought: the next server will think it again."""
        for worker in (*self._idle, *self._busy):
            worker.stop()

    def _share(self, ticket: Ticket, cost: float) -> float:
        seconds = self._queue.seconds_for(ticket)
        return 1.0 if seconds is None else min(1.0, max(_LEAST_SHARE, seconds / cost))

    async def _do(self, job: Callable[..., Any], *arguments: object) -> Any:
        for _ in range(_ATTEMPTS):
            worker = self._idle.pop() if self._idle else _Worker(self._in_spare_time)
            self._busy.add(worker)
            try:
                answer = await worker.do(job, *arguments)
            except BrokenProcessPool:
                if (code := worker.stop()) in _CRASHES:
                    raise RuntimeError(f"a job crashed its worker: exit code {code}") from None
            except asyncio.CancelledError:
                worker.stop()
                raise
            except Exception:
                self._idle.append(worker)
                raise
            else:
                self._idle.append(worker)
                return answer
            finally:
                self._busy.remove(worker)
        message = "the bots' processes keep being stopped: try again shortly"
        raise BotsLostError("bots_unavailable", message)
