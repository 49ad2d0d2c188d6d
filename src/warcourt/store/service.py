"""The heartbeat by which processes know of each other, and of time when none was up."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from warcourt.store.schema import processes, service

_MINE = update(processes).where(processes.c.id == bindparam("process"))


class Beat(NamedTuple):
    at: float
    instance: str
    downtime: float
    alive: frozenset[str]
    stalled: bool


def beat(
    connection: Connection,
    process: str,
    wall: Callable[[], float],
    longest_gap: float,
    patience: float,
    stalled: bool,
) -> Beat:
    """Record that `process` is up, and whether it is unable to store moves.

    A gap becomes downtime if it is longer than `longest_gap`, or if any process was stalled.
    """
    row = connection.execute(select(service).with_for_update()).one()
    # Only now, since getting the lock may have taken long.
    now = wall()
    known = connection.execute(select(processes)).all()
    living = {one.id: bool(one.stalled) for one in known if one.beat_at >= now - patience}
    gap = max(0.0, now - row.beat_at)
    is_outage = gap > longest_gap or stalled or any(living.values())
    downtime = row.downtime + (gap if is_outage else 0)
    connection.execute(update(service).values(beat_at=max(now, row.beat_at), downtime=downtime))
    mine = {"beat_at": now, "stalled": stalled}
    # In place, which still works on a full disk.
    if not connection.execute(_MINE.values(mine), {"process": process}).rowcount:
        connection.execute(insert(processes).values(id=process, **mine))
    if len(living) < len(known):
        connection.execute(delete(processes).where(processes.c.beat_at < now - patience))
    living[process] = stalled
    return Beat(now, row.instance, downtime, frozenset(living), any(living.values()))


def leave(connection: Connection, process: str) -> None:
    connection.execute(delete(processes).where(processes.c.id == process))
