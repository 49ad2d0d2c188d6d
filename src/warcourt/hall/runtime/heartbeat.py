"""This process's heartbeat, and service time: a clock that stands still unless moves can be stored.

Game clocks run on service time, so an outage is charged to nobody and costs nothing to mend.
"""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from warcourt.hall.runtime.ids import new_id
from warcourt.store import service
from warcourt.store.database import Database

BEAT_SECONDS = 0.5
# A longer silence from every process is an outage.
LONGEST_GAP = 2.0
# A process that has been silent for this long is taken for dead.
PATIENCE = 5.0
# A write that has waited this long stops the clocks, before it has failed.
_LONGEST_WRITE = 1.0


class Moment(NamedTuple):
    """When, and in which process, something happens."""

    wall: float
    service: float
    process: str

    def wall_at(self, service: float) -> float:
        """When service time will reach that, to the minute, if there is no outage meanwhile."""
        return float(round((service + round(self.wall - self.service)) / 60) * 60)


class Heartbeat:
    def __init__(self, database: Database, wall: Callable[[], float] = time.time) -> None:
        self.process = new_id()
        self.wall = wall
        self.instance = ""
        self.alive: frozenset[str] = frozenset()
        # When the set of living processes last changed, in service time.
        self.shaken_at = 0.0
        self._database = database
        self._beat_at: float | None = None
        self._downtime = 0.0
        self._stalled = False
        self._failed_writes = 0
        self._beating: asyncio.Task[None] | None = None

    @property
    def is_stalled(self) -> bool:
        """Whether this process, or another at the last beat, is unable to store moves."""
        return self._stalled or not self._database.vitals.can_store

    def now(self) -> Moment:
        wall = self.wall()
        vouched_for = min(wall, (self._beat_at or 0.0) + (0 if self.is_stalled else LONGEST_GAP))
        return Moment(wall, vouched_for - self._downtime, self.process)

    async def certain_now(self) -> Moment:
        """A moment to set clocks by.

        After a silence, only the database knows whether other processes kept time meanwhile.
        """
        if self._is_overdue():
            await self.beat()
        return self.now()

    def _is_overdue(self) -> bool:
        return self._beat_at is None or self.wall() - self._beat_at > LONGEST_GAP

    async def beat(self) -> None:
        """Those who ask while a beat is under way share it, and its failure."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
            # Everyone who waited for it may have gone by the time that it fails.
            self._beating.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._beating)

    async def _beat(self) -> None:
        database, failed_writes = self._database, self._database.vitals.failed_writes
        # A process that is starting cannot tell a quick restart from a gap between two beats.
        interrupted = self._beat_at is None or failed_writes != self._failed_writes
        longest_gap = 0.0 if interrupted else LONGEST_GAP
        stalled = not database.vitals.can_store or database.longest_write() > _LONGEST_WRITE
        beat = await database.write(
            service.beat, self.process, self.wall, longest_gap, PATIENCE, stalled
        )
        self._stalled, self._failed_writes = beat.stalled, failed_writes
        self.instance, self._downtime, self._beat_at = beat.instance, beat.downtime, beat.at
        if beat.alive != self.alive:
            self.alive, self.shaken_at = beat.alive, self.now().service

    async def stop(self) -> None:
        if self._beating is not None:
            self._beating.cancel()
        if self._database.vitals.can_store:
            await self._database.write(service.leave, self.process)
