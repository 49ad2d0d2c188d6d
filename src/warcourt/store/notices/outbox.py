"""Reads and writes notices that wait to be worded, and deliveries that wait to be sent."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, or_, select, update

from warcourt.store.errors import RaceLostError
from warcourt.store.notices.schema import deliveries, outbox
from warcourt.store.schema import processes, tables

# The one kind that is written long before it is due. A table has one at most.
DEADLINE = "deadline"
_USERS_AT_ONCE = 100


class Waiting(NamedTuple):
    id: str
    user_id: str | None
    kind: str
    table_id: str | None
    facts: bytes
    due_at: float


class Delivery(NamedTuple):
    id: str
    user_id: str | None
    channel: str
    target: str
    content: bytes
    due_at: float
    expires_at: float
    attempts: int = 0


def add(connection: Connection, notices: Sequence[Waiting]) -> None:
    if warned := [one.table_id for one in notices if one.kind == DEADLINE]:
        replaced = outbox.c.table_id.in_(warned) & (outbox.c.kind == DEADLINE)
        connection.execute(delete(outbox).where(replaced))
    append(connection, notices)


def append(connection: Connection, notices: Sequence[Waiting]) -> None:
    """Replaces no warning, so it is safe outside a change to the table."""
    if notices:
        connection.execute(insert(outbox), [one._asdict() for one in notices])


def unwarned(connection: Connection) -> dict[str, bytes]:
    """The documents of the tables that have a deadline, and no warning of it that waits."""
    has_warning = exists().where(outbox.c.table_id == tables.c.id, outbox.c.kind == DEADLINE)
    query = select(tables.c.id, tables.c.document).where(tables.c.due_at.is_not(None), ~has_warning)
    return {row.id: row.document for row in connection.execute(query)}


def ripe(connection: Connection, now: float, until: float) -> list[Waiting]:
    """For those who have a notice due `now`, all that they have due by `until`."""
    due = select(outbox.c.user_id).where(outbox.c.due_at <= now).distinct()
    if not (users := connection.scalars(due.limit(_USERS_AT_ONCE)).all()):
        return []
    channel = [outbox.c.user_id.is_(None)] if None in users else []
    theirs = or_(outbox.c.user_id.in_(list(filter(None, users))), *channel)
    query = select(outbox).where(theirs, outbox.c.due_at <= until).order_by(outbox.c.due_at)
    return [Waiting(*row) for row in connection.execute(query)]


def settle(
    connection: Connection, done: Sequence[str], later: dict[str, float], made: Sequence[Delivery]
) -> None:
    """Turn notices into deliveries, once: raises `RaceLostError` if one has gone meanwhile."""
    for start in range(0, len(done), 500):
        some = done[start : start + 500]
        if connection.execute(delete(outbox).where(outbox.c.id.in_(some))).rowcount != len(some):
            raise RaceLostError
    for notice, due_at in later.items():
        connection.execute(update(outbox).where(outbox.c.id == notice).values(due_at=due_at))
    post(connection, made)


def post(connection: Connection, made: Sequence[Delivery]) -> None:
    if made:
        connection.execute(insert(deliveries), [one._asdict() for one in made])


def due(connection: Connection, now: float, channel: str, most: int) -> list[Delivery]:
    query = select(deliveries).where(deliveries.c.due_at <= now, deliveries.c.channel == channel)
    rows = connection.execute(query.order_by(deliveries.c.due_at).limit(most))
    return [Delivery(*row) for row in rows]


def channels_due(connection: Connection, now: float) -> list[str]:
    query = select(deliveries.c.channel).where(deliveries.c.due_at <= now).distinct()
    return list(connection.scalars(query))


def attempt(connection: Connection, delivery: Delivery, again_at: float) -> None:
    """Book the next attempt before making this one, or raise `RaceLostError` if it is taken."""
    same = (deliveries.c.id == delivery.id) & (deliveries.c.attempts == delivery.attempts)
    booked = {"attempts": delivery.attempts + 1, "due_at": again_at}
    if not connection.execute(update(deliveries).where(same).values(booked)).rowcount:
        raise RaceLostError


def put_off(connection: Connection, delivery: str, until: float) -> None:
    connection.execute(update(deliveries).where(deliveries.c.id == delivery).values(due_at=until))


def finish(connection: Connection, delivery: str) -> None:
    connection.execute(delete(deliveries).where(deliveries.c.id == delivery))


def recall(connection: Connection, user: str, target: str) -> None:
    """Drop what has not yet reached one of a user's devices or addresses."""
    theirs = (deliveries.c.user_id == user) & (deliveries.c.target == target)
    connection.execute(delete(deliveries).where(theirs))


def courier(connection: Connection) -> str | None:
    """The process that sends. The post falls vacant when its row goes, as a dead one's does."""
    process: str | None = connection.scalar(select(processes.c.id).where(processes.c.courier))
    return process


def volunteer(connection: Connection, process: str) -> None:
    """Raises `RaceLostError` if there is a courier already."""
    connection.execute(update(processes).where(processes.c.id == process).values(courier=True))
