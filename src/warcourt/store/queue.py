"""Reads and writes the queue for ranked games."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from warcourt.core.options import STANDARD
from warcourt.store.errors import RaceLostError
from warcourt.store.schema import queue, users


class Entry(NamedTuple):
    user_id: str
    game: str
    players: int
    pace: str
    rating: int
    joined_at: float
    expires_at: float
    table_id: str | None
    format: str = STANDARD

    @property
    def wish(self) -> tuple[str, int, str, str]:
        return self.game, self.players, self.pace, self.format


def join(connection: Connection, entry: Entry) -> None:
    """Asking again for the same game keeps the place, and the time waited."""
    old = leave(connection, entry.user_id)
    if old and old.wish == entry.wish and not old.table_id and old.expires_at > entry.joined_at:
        entry = entry._replace(joined_at=old.joined_at)
    connection.execute(insert(queue), entry._asdict())


def leave(connection: Connection, user: str) -> Entry | None:
    row = connection.execute(delete(queue).where(queue.c.user_id == user).returning(queue)).first()
    return None if row is None else Entry(*row)


def keep_alive(connection: Connection, user: str, now: float, until: float) -> Entry | None:
    """The user's entry, which from now on lasts at least `until` then, unless it has lapsed."""
    mine = (queue.c.user_id == user) & (queue.c.expires_at > now)
    waiting = queue.c.table_id.is_(None) & (queue.c.expires_at < until)
    connection.execute(update(queue).where(mine, waiting).values(expires_at=until))
    row = connection.execute(select(queue).where(mine)).first()
    return None if row is None else Entry(*row)


def waiting(connection: Connection, now: float) -> list[tuple[Entry, str]]:
    """Who waits, with their names, the longest waiting first."""
    query = select(queue, users.c.name).join_from(queue, users)
    query = query.where(queue.c.table_id.is_(None), queue.c.expires_at > now)
    rows = connection.execute(query.order_by(queue.c.joined_at))
    return [(Entry(*row[:-1]), row.name) for row in rows]


def claim(connection: Connection, entries: Sequence[Entry], table: str, until: float) -> None:
    """Seat these entries at a table, unless one has left or been seated meanwhile."""
    for entry in sorted(entries):
        same = (queue.c.user_id == entry.user_id) & (queue.c.joined_at == entry.joined_at)
        query = update(queue).where(same, queue.c.table_id.is_(None))
        if connection.execute(query.values(table_id=table, expires_at=until)).rowcount != 1:
            raise RaceLostError
