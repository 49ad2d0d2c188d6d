"""Reads and writes members' pauses of their slow clocks."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from warcourt.store.notices.schema import pauses


class Pause(NamedTuple):
    user_id: str
    number: int
    year: int
    days: int
    starts_at: float
    ends_at: float
    booked_until: float


def of_user(connection: Connection, user: str) -> list[Pause]:
    query = select(pauses).where(pauses.c.user_id == user).order_by(pauses.c.number)
    return [Pause(*row) for row in connection.execute(query)]


def booked(connection: Connection, now: float) -> list[str]:
    """Those whose clocks may still show a pause."""
    query = select(pauses.c.user_id).where(pauses.c.booked_until > now).distinct()
    return list(connection.scalars(query))


def begin(connection: Connection, pause: Pause) -> None:
    connection.execute(insert(pauses), pause._asdict())


def cut_short(connection: Connection, pause: Pause, now: float, days: int) -> None:
    same = (pauses.c.user_id == pause.user_id) & (pauses.c.number == pause.number)
    connection.execute(
        update(pauses).where(same, pauses.c.ends_at > now).values(ends_at=now, days=days)
    )
