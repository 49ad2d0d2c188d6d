"""What the office reads and writes of members and guests."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from warcourt.store.door.schema import barred
from warcourt.store.names import name_key
from warcourt.store.schema import members, tables, users
from warcourt.store.users import Role


class Person(NamedTuple):
    """A member, or with no `name` a guest."""

    id: str
    name: str | None
    role: Role | None
    banned: bool
    created_at: float
    seen_at: float | None


_PEOPLE = select(*[users.c[name] for name in Person._fields]).where(users.c.deleted_at.is_(None))


def with_ids(connection: Connection, ids: Collection[str]) -> dict[str, Person]:
    rows = connection.execute(_PEOPLE.where(users.c.id.in_(ids)))
    return {row.id: Person(*row) for row in rows}


def locked(connection: Connection, user: str) -> Person | None:
    query = _PEOPLE.where(users.c.id == user).with_for_update(key_share=True)
    row = connection.execute(query).first()
    return None if row is None else Person(*row)


def accounts(connection: Connection, search: str, offset: int, most: int) -> list[Person]:
    query = _PEOPLE.where(users.c.name_key.contains(name_key(search), autoescape=True))
    rows = connection.execute(query.order_by(users.c.name_key).offset(offset).limit(most))
    return [Person(*row) for row in rows]


def guests_tables(connection: Connection, most: int) -> list[tuple[Person, str, bytes]]:
    """Guests with a table that they are at, and its document: the banned, then the latest."""
    query = (
        _PEOPLE.add_columns(tables.c.id.label("table_id"), tables.c.document)
        .join_from(users, members)
        .join(tables)
        .where(users.c.name.is_(None))
        .order_by(users.c.banned.desc(), members.c.at.desc())
    )
    rows = connection.execute(query.limit(most))
    return [(Person(*row[:-2]), row.table_id, row.document) for row in rows]


def admins(connection: Connection, *, lock: bool = False) -> set[str]:
    """Those who can sign in. With `lock`, two of them cannot each remove the other."""
    query = select(users.c.id).where(users.c.role == "admin", ~users.c.banned).order_by(users.c.id)
    return set(connection.scalars(query.with_for_update(key_share=True) if lock else query))


def count_accounts(connection: Connection) -> int:
    return connection.scalar(select(func.count(users.c.name))) or 0


def note_visit(connection: Connection, user: str, now: float) -> None:
    present = (users.c.id == user) & users.c.deleted_at.is_(None)
    connection.execute(update(users).where(present).values(seen_at=now))


def bar_address_of(connection: Connection, guest: str, until: float) -> None:
    lift_bar(connection, guest)
    if client := connection.scalar(select(users.c.client).where(users.c.id == guest)):
        connection.execute(insert(barred).values(user_id=guest, client=client, until=until))


def lift_bar(connection: Connection, guest: str) -> None:
    connection.execute(delete(barred).where(barred.c.user_id == guest))


def is_barred(connection: Connection, client: str, now: float) -> bool:
    query = select(barred.c.user_id).where(barred.c.client == client, barred.c.until > now)
    return connection.scalar(query) is not None
