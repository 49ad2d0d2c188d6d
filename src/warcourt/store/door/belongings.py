"""Every row that points at a user: what they can download, and what goes when they do.

A test fails if the schema has such a column that is not listed here.
"""

from typing import Any, Literal

import orjson
from sqlalchemy import Column, Connection, delete, or_, select, update

from warcourt.store.events import events
from warcourt.store.notices import people as notices
from warcourt.store.schema import metadata, users

Fate = Literal["deleted", "kept", "apart", "notices"]

# A `kept` row is part of other people's history. It holds no name, and points at a user who has
# none left. Rows that are `apart` are dealt with table by table, in `hall/office/old_names.py`.
# Those of `notices` hold keys to devices and mailboxes, so their wing exports and deletes them.
FATES: dict[str, Fate] = {
    "acts.actor": "kept",
    "acts.subject": "kept",
    "barred.user_id": "deleted",
    "deliveries.user_id": "notices",
    "entrants.user_id": "kept",
    "events.organiser": "kept",
    "looks.user_id": "deleted",
    "mail_addresses.user_id": "notices",
    "members.user_id": "kept",
    "messages.user_id": "apart",
    "notice_choices.user_id": "notices",
    "old_names.user_id": "apart",
    "outbox.user_id": "notices",
    "pairings.user_id": "kept",
    "pauses.user_id": "notices",
    "placings.user_id": "kept",
    "push_devices.user_id": "notices",
    "puzzle_progress.user_id": "deleted",
    "queue.user_id": "deleted",
    "rated_games.user_id": "kept",
    "ratings.user_id": "kept",
    "real_players.user_id": "kept",
    "real_results.confirmer": "kept",
    "real_results.reporter": "kept",
    "reports.user_id": "deleted",
    "resets.user_id": "deleted",
    "sessions.user_id": "deleted",
    "studies.user_id": "deleted",
}
# Whoever holds the file must not be able to act as its owner.
_SECRET_WORDS = ("hash", "token", "secret")


def _column(name: str) -> Column[Any]:
    table, _, column = name.partition(".")
    return metadata.tables[table].c[column]


def _columns(fate: Fate) -> list[Column[Any]]:
    """Those of a table before those of any that it points at."""
    order = list(reversed(metadata.sorted_tables))
    found = [_column(name) for name, its in FATES.items() if its == fate]
    return sorted(found, key=lambda column: order.index(column.table))


def export(connection: Connection, user: str) -> dict[str, list[dict[str, Any]]]:
    """The user's rows, by table."""
    found: dict[str, list[dict[str, Any]]] = {}
    pointing = (users.c.id, *_columns("deleted"), *_columns("kept"))
    for table in dict.fromkeys(column.table for column in pointing):
        theirs = or_(*[column == user for column in pointing if column.table is table])
        shown = [one for one in table.c if not any(word in one.name for word in _SECRET_WORDS)]
        rows = connection.execute(select(*shown).where(theirs)).mappings()
        found[str(table.name)] = [{str(key): _plain(row[key]) for key in row} for row in rows]
    return found | {"notices": [notices.export(connection, user)]}


def _plain(value: object) -> object:
    return orjson.loads(value) if isinstance(value, bytes) else value


def delete_rows(connection: Connection, user: str) -> None:
    notices.forget(connection, user)
    for column in _columns("deleted"):
        connection.execute(delete(column.table).where(column == user))


def forget(connection: Connection, user: str, now: float) -> None:
    """Leave nothing of the user but an id, which nobody can sign in as."""
    events.wake_those_of(connection, user)
    delete_rows(connection, user)
    blank = {str(column.name): None for column in users.c if column.nullable}
    gone = blank | {"banned": True, "deleted_at": now}
    connection.execute(update(users).where(users.c.id == user).values(gone))


def drop_if_unused(connection: Connection, user: str) -> None:
    """Delete even the id of a forgotten user, if nothing points at it."""
    linked = [one for one in map(_column, FATES) if one.foreign_keys]
    if not any(connection.scalar(select(one).where(one == user).limit(1)) for one in linked):
        connection.execute(delete(users).where(users.c.id == user))
