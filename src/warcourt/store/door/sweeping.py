"""Finds guests and tables that nobody may miss, and deletes a table."""

from sqlalchemy import Connection, delete, exists, select, update

from warcourt.store.door.schema import barred
from warcourt.store.errors import RaceLostError
from warcourt.store.schema import members, metadata, packs, tables, users

_PAGE = 200
_IS_GUEST = users.c.name.is_(None) & users.c.deleted_at.is_(None)


def old_tables(connection: Connection, before: float, after: str) -> dict[str, bytes]:
    """The next tables by id that no clock will end, and that are unfinished or in nobody's list."""
    is_packed = exists().where(packs.c.table_id == tables.c.id)
    is_listed = exists().where(members.c.table_id == tables.c.id)
    query = select(tables.c.id, tables.c.document).where(
        tables.c.id > after,
        tables.c.created_at < before,
        tables.c.due_at.is_(None),
        ~(is_packed & is_listed),
    )
    rows = connection.execute(query.order_by(tables.c.id).limit(_PAGE))
    return {row.id: row.document for row in rows}


def drop_table(connection: Connection, table: str, revision: int) -> None:
    """Delete it with all that hangs on it, unless it has changed since that revision."""
    unchanged = select(tables.c.id).filter_by(id=table, revision=revision).with_for_update()
    if connection.scalar(unchanged) is None:
        raise RaceLostError
    for other in reversed(metadata.sorted_tables):
        for key in other.foreign_keys:
            if key.references(tables):
                connection.execute(delete(other).where(key.parent == table))
    connection.execute(delete(tables).where(tables.c.id == table))


def start_watching_guests(connection: Connection, now: float) -> None:
    """An older version noted no visits, so its guests may have been here yesterday."""
    connection.execute(
        update(users).where(_IS_GUEST, users.c.seen_at.is_(None)).values(seen_at=now)
    )


def unseen_guests(connection: Connection, before: float, now: float, after: str) -> list[str]:
    """The next by id. One whose address is still barred stays, so that the bar does."""
    is_barred = exists().where(barred.c.user_id == users.c.id, barred.c.until > now)
    query = select(users.c.id).where(
        _IS_GUEST, users.c.id > after, users.c.seen_at < before, ~is_barred
    )
    return list(connection.scalars(query.order_by(users.c.id).limit(_PAGE)))
