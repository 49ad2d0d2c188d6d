"""Reads and writes events and their entrants."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, select, update

from warcourt.store.events.schema import entrants, events
from warcourt.store.schema import users

EventStatus = Literal["open", "running", "finished", "cancelled"]


class EventRow(NamedTuple):
    """`round` is the last that was paired. From `due_at` on, it may need pairing or closing."""

    id: str
    revision: int
    organiser: str
    status: EventStatus
    round: int
    due_at: float | None
    created_at: float
    plan: bytes


class Entrant(NamedTuple):
    """`name` is None once the account is deleted. A ban counts as a withdrawal."""

    user_id: str
    name: str | None
    seed: int
    withdrawn: bool


def add(connection: Connection, event: EventRow) -> None:
    connection.execute(insert(events), event._asdict())


def load(connection: Connection, event: str) -> EventRow | None:
    row = connection.execute(select(events).where(events.c.id == event)).first()
    return None if row is None else EventRow(*row)


def hold(connection: Connection, event: str) -> EventRow | None:
    """Start a change: others wait until this transaction ends. Returns the new revision."""
    query = update(events).where(events.c.id == event).values(revision=events.c.revision + 1)
    row = connection.execute(query.returning(events)).first()
    return None if row is None else EventRow._make(row)


def change(connection: Connection, event: str, /, **values: Any) -> None:
    connection.execute(update(events).where(events.c.id == event).values(values))


def wake(connection: Connection, event: str) -> None:
    """Have the next look at a running event come at once."""
    running = (events.c.id == event) & (events.c.status == "running")
    connection.execute(update(events).where(running).values(due_at=0))


def wake_those_of(connection: Connection, user: str) -> None:
    """The user's ban changes their events: a round that was worked out before it is not stored."""
    theirs = events.c.id.in_(select(entrants.c.event_id).where(entrants.c.user_id == user))
    unfinished = update(events).where(theirs, events.c.status.in_(("open", "running")))
    due_at = case((events.c.status == "running", 0), else_=events.c.due_at)
    connection.execute(unfinished.values(revision=events.c.revision + 1, due_at=due_at))


def due(connection: Connection, now: float) -> list[str]:
    return list(connection.scalars(select(events.c.id).where(events.c.due_at <= now)))


def newest(connection: Connection, statuses: Sequence[EventStatus], most: int) -> list[EventRow]:
    query = select(events).where(events.c.status.in_(statuses))
    rows = connection.execute(query.order_by(events.c.created_at.desc()).limit(most))
    return [EventRow(*row) for row in rows]


def entrants_of(connection: Connection, event: str) -> list[Entrant]:
    """The best seed first."""
    gone = entrants.c.withdrawn | users.c.banned
    query = select(entrants.c.user_id, users.c.name, entrants.c.seed, gone)
    query = query.join_from(entrants, users).where(entrants.c.event_id == event)
    return [Entrant(*row) for row in connection.execute(query.order_by(entrants.c.seed))]


def head_counts(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    query = select(entrants.c.event_id, func.count()).join_from(entrants, users)
    query = query.where(entrants.c.event_id.in_(ids), ~entrants.c.withdrawn, ~users.c.banned)
    return {row[0]: row[1] for row in connection.execute(query.group_by(entrants.c.event_id))}


def entered_by(connection: Connection, user: str) -> set[str]:
    mine = (entrants.c.user_id == user) & ~entrants.c.withdrawn
    return set(connection.scalars(select(entrants.c.event_id).where(mine)))


def enter(connection: Connection, event: str, user: str) -> None:
    """A newcomer is seeded last. Someone who comes back keeps their seed."""
    if not change_entrant(connection, event, user, withdrawn=False):
        last = select(func.max(entrants.c.seed)).where(entrants.c.event_id == event)
        row = {"event_id": event, "user_id": user, "withdrawn": False}
        connection.execute(insert(entrants).values(**row, seed=(connection.scalar(last) or 0) + 1))


def change_entrant(connection: Connection, event: str, user: str, **values: Any) -> bool:
    query = update(entrants).where(entrants.c.event_id == event, entrants.c.user_id == user)
    return connection.execute(query.values(values)).rowcount == 1


def strike_off(connection: Connection, event: str, user: str) -> None:
    query = delete(entrants).where(entrants.c.event_id == event, entrants.c.user_id == user)
    connection.execute(query)


def name_of(connection: Connection, user: str) -> str | None:
    name: str | None = connection.scalar(select(users.c.name).where(users.c.id == user))
    return name
