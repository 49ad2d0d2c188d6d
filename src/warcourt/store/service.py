"""The heartbeat by which processes know of each other, and of time when none was up."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from warcourt.store.schema import processes, service


class Beat(NamedTuple):
    at: float
    instance: str
    downtime: float
    alive: frozenset[str]


def beat(
    connection: Connection,
    process: str,
    wall: Callable[[], float],
    longest_gap: float,
    patience: float,
) -> Beat:
    """Record that `process` is up. A gap longer than `longest_gap` becomes downtime."""
    row = connection.execute(select(service).with_for_update()).one()
    # Only now, since getting the lock may have taken long.
    now = wall()
    gap = now - row.beat_at
    downtime = row.downtime + (gap if gap > longest_gap else 0)
    connection.execute(update(service).values(beat_at=max(now, row.beat_at), downtime=downtime))
    gone = (processes.c.id == process) | (processes.c.beat_at < now - patience)
    connection.execute(delete(processes).where(gone))
    connection.execute(insert(processes).values(id=process, beat_at=now))
    alive = frozenset(connection.scalars(select(processes.c.id)))
    return Beat(now, row.instance, downtime, alive)


def leave(connection: Connection, process: str) -> None:
    connection.execute(delete(processes).where(processes.c.id == process))
