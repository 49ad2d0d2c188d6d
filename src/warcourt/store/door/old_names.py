"""Finds and rewrites the rows of a table that show a name which its owner has given up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import (
    Connection,
    LargeBinary,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    true,
    update,
)

from warcourt.store.door.schema import old_names
from warcourt.store.notices.schema import deliveries, outbox
from warcourt.store.schema import messages, packs, rated_games, steps, tables
from warcourt.store.tables import Message, Step

_TABLES_A_PAGE = 2000


class OldName(NamedTuple):
    """The user has another name by now, or is gone. A guest's `name` is empty."""

    user_id: str
    name: str
    at: float


def add(connection: Connection, old: OldName) -> None:
    connection.execute(delete(old_names).filter_by(user_id=old.user_id, name=old.name))
    connection.execute(insert(old_names), old._asdict())


def pending(connection: Connection, before: float) -> list[OldName]:
    query = select(old_names).where(old_names.c.at <= before).order_by(old_names.c.at)
    return [OldName(*row) for row in connection.execute(query)]


def finish(connection: Connection, old: OldName) -> None:
    connection.execute(delete(old_names).filter_by(**old._asdict()))


def search_tables(connection: Connection, old: OldName, after: str) -> dict[str, bool]:
    """The next page of tables by id, and whether the document of each holds the user or name."""
    find = func.instr if connection.dialect.name == "sqlite" else func.pg_catalog.position
    words = [literal(orjson.dumps(word), LargeBinary) for word in (old.user_id, old.name) if word]
    holds = or_(*[find(tables.c.document, word) > 0 for word in words])
    query = select(tables.c.id, holds).where(tables.c.id > after).order_by(tables.c.id)
    return {table: bool(hit) for table, hit in connection.execute(query.limit(_TABLES_A_PAGE))}


def search_chats(connection: Connection, old: OldName) -> list[str]:
    """Also the tables that the user spoke at and then left."""
    unsigned = messages.c.user_id.is_(None) & (messages.c.name == old.name)
    query = select(messages.c.table_id).where((messages.c.user_id == old.user_id) | unsigned)
    return list(connection.scalars(query.distinct()))


def rewrite_message(connection: Connection, table: str, message: Message) -> None:
    this = update(messages).filter_by(table_id=table, number=message.number)
    connection.execute(this.values(name=message.name, text=message.text))


def rewrite_events(connection: Connection, table: str, changed: Sequence[Step]) -> None:
    for step in changed:
        this = update(steps).filter_by(table_id=table, seq=step.seq)
        connection.execute(this.values(events=step.events))


def replace_pack(connection: Connection, table: str, pack: bytes, last: int) -> None:
    """Also packs a game that awaits it, or a pack made from the older steps could follow."""
    if not connection.execute(update(packs).filter_by(table_id=table).values(steps=pack)).rowcount:
        connection.execute(insert(packs).values(table_id=table, steps=pack))
        connection.execute(delete(steps).where(steps.c.table_id == table, steps.c.seq < last))


def rewrite_players(connection: Connection, table: str, accounts: Sequence[str | None]) -> None:
    this = update(rated_games).filter_by(table_id=table)
    connection.execute(this.values(players=orjson.dumps(accounts)))


def rewrite_notices(connection: Connection, rewritten: Callable[[bytes], bytes]) -> None:
    """Few wait at any time. One that has a table is worded from that, and holds no name."""
    tableless = outbox.c.table_id.is_(None)
    for column, some in ((outbox.c.facts, tableless), (deliveries.c.content, true())):
        table = column.table
        for notice, stored in connection.execute(select(table.c.id, column).where(some)).all():
            if (new := rewritten(stored)) != stored:
                connection.execute(update(table).filter_by(id=notice).values({column: new}))
