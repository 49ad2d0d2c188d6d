"""Reads and writes tables with their steps and chat."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, insert, select, update

from warcourt.store import batches
from warcourt.store.attempts import Attempt
from warcourt.store.errors import RaceLostError
from warcourt.store.notices import outbox
from warcourt.store.schema import members, messages, reviews, steps, tables


class TableRow(NamedTuple):
    """Revision 0 is a new table; any other replaces the revision just before it."""

    id: str
    revision: int
    seq: int
    listing: str | None
    due_at: float | None
    worker: str | None
    created_at: float
    document: bytes


class Step(NamedTuple):
    """A move, or with no `action` another change to the game, and the position it led to."""

    seq: int
    seat: int | None
    action: str | None
    back_to: int | None
    round: int
    player: int | None
    starts_turn: bool
    events: bytes
    position: bytes


class Message(NamedTuple):
    number: int
    seat: int
    name: str | None
    text: str
    at: float
    # Null in what an older version stored.
    user_id: str | None = None


class Membership(NamedTuple):
    """Whose lists hold the table, and under which heading. It is over for the `replaced`."""

    users: frozenset[str]
    finished: bool
    at: float
    replaced: frozenset[str] = frozenset()


@dataclass
class Write:
    """All that one change to a table stores, in one transaction."""

    row: TableRow
    steps: Sequence[Step] = ()
    messages: Sequence[Message] = ()
    membership: Membership | None = None
    notices: Sequence[outbox.Waiting] = ()
    also: list[Callable[[Connection], None]] = field(default_factory=list)


_STEP = [steps.c[name] for name in Step._fields]
_MESSAGE = [messages.c[name] for name in Message._fields]
_IS_NEWER = tables.c.revision > bindparam("known")
_IS_LAST_STEP = (steps.c.table_id == tables.c.id) & (steps.c.seq == tables.c.seq)
_LOAD = (
    select(case((_IS_NEWER, tables.c.document)).label("document"), steps.c.position)
    .outerjoin_from(tables, steps, _IS_NEWER & _IS_LAST_STEP)
    .where(tables.c.id == bindparam("table"))
)
UNCHANGED = (b"", b"")


def store(connection: Connection, writes: Sequence[Write]) -> None:
    """Store every write, or raise `RaceLostError` if any table has moved on meanwhile."""
    # Locking rows in one order keeps two processes from deadlocking.
    rows = sorted(write.row for write in writes)
    if fresh := [row._asdict() for row in rows if row.revision == 0]:
        connection.execute(insert(tables), fresh)
    new_steps = [(write.row.id, *step) for write in writes for step in write.steps]
    if batches.advance(connection, rows, new_steps) != len(rows) - len(fresh):
        raise RaceLostError
    said = [{"table_id": w.row.id, **message._asdict()} for w in writes for message in w.messages]
    if said:
        connection.execute(insert(messages), said)
    outbox.add(connection, [notice for write in writes for notice in write.notices])
    for write in writes:
        if write.membership is not None:
            _replace_members(connection, write.row.id, write.membership)
        for extra in write.also:
            extra(connection)


def _replace_members(connection: Connection, table: str, membership: Membership) -> None:
    connection.execute(delete(members).where(members.c.table_id == table))
    shared = {"table_id": table, "finished": membership.finished, "at": membership.at}
    rows = [{"user_id": user, **shared} for user in membership.users]
    rows += [{"user_id": user, **shared, "finished": True} for user in membership.replaced]
    if rows:
        connection.execute(insert(members), rows)


def load(connection: Connection, table: str, known: int) -> tuple[bytes, bytes] | None:
    """The document and position, or `UNCHANGED` if the table is still at revision `known`."""
    row = connection.execute(_LOAD, {"table": table, "known": known}).first()
    if row is None:
        return None
    return UNCHANGED if row.document is None else (row.document, row.position or b"")


def storing(writes: Sequence[Write]) -> Attempt:
    size = sum(len(step.events) + len(step.position) for write in writes for step in write.steps)
    work = partial(store, writes=writes)
    return Attempt(work, writes=True, vital=True, kind=store, size=size, control=_try_a_new_table)


def loading(table: str, known: int) -> Attempt:
    work = partial(load, table=table, known=known)
    return Attempt(work, writes=False, vital=True, kind=load, control=_try_a_new_table)


def _try_a_new_table(connection: Connection) -> None:
    """Only ever rehearsed. If this works, the trouble lies with some other table alone."""
    row = TableRow(secrets.token_urlsafe(), 0, 0, None, None, None, 0, b"")
    store(connection, [Write(row, [Step(0, None, None, None, 0, None, False, b"", b"")])])
    load(connection, row.id, -1)


def revisions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(ids), 500):
        some = tables.c.id.in_(ids[start : start + 500])
        for row in connection.execute(select(tables.c.id, tables.c.revision).where(some)):
            found[row.id] = row.revision
    return found


def steps_between(connection: Connection, table: str, first: int, last: int) -> list[Step]:
    query = select(*_STEP).where(steps.c.table_id == table, steps.c.seq.between(first, last))
    return [Step(*row) for row in connection.execute(query.order_by(steps.c.seq))]


def latest_messages(
    connection: Connection,
    table: str,
    numbers: range,
    muted: Sequence[int],
    most: int,
    muted_users: Sequence[str] = (),
) -> list[Message]:
    query = select(*_MESSAGE).where(
        messages.c.table_id == table,
        messages.c.number.between(numbers[0], numbers[-1]),
        messages.c.seat.not_in(muted),
        func.coalesce(messages.c.user_id, "").not_in(muted_users),
    )
    rows = connection.execute(query.order_by(messages.c.number.desc()).limit(most)).all()
    return [Message(*row) for row in reversed(rows)]


def all_messages(connection: Connection, table: str) -> list[Message]:
    query = select(*_MESSAGE).where(messages.c.table_id == table).order_by(messages.c.number)
    return [Message(*row) for row in connection.execute(query)]


def pass_messages(connection: Connection, table: str, guest: str, user: str) -> None:
    connection.execute(
        update(messages).filter_by(table_id=table, user_id=guest).values(user_id=user)
    )


def set_aside(connection: Connection, table: str) -> None:
    """Stop looking for a table whose document cannot be read, and counting it as unfinished."""
    unlisted = {"listing": None, "due_at": None, "worker": None}
    connection.execute(update(tables).where(tables.c.id == table).values(unlisted))
    connection.execute(update(members).where(members.c.table_id == table).values(finished=True))


def listed(connection: Connection, listing: str, most: int) -> dict[str, bytes]:
    query = select(tables.c.id, tables.c.document).where(tables.c.listing == listing)
    rows = connection.execute(query.order_by(tables.c.created_at.desc()).limit(most))
    return {row.id: row.document for row in rows}


def of_user(
    connection: Connection, user: str, finished: bool, offset: int, most: int | None
) -> dict[str, bytes]:
    query = (
        select(tables.c.id, tables.c.document)
        .join_from(members, tables)
        .where(members.c.user_id == user, members.c.finished == finished)
        .order_by(members.c.at.desc())
    )
    return {row.id: row.document for row in connection.execute(query.offset(offset).limit(most))}


def of_user_beginning(connection: Connection, user: str, letters: str) -> str | None:
    """The latest of a user's tables whose id begins so."""
    query = select(members.c.table_id).where(
        members.c.user_id == user, members.c.table_id.startswith(letters)
    )
    found: str | None = connection.scalar(query.order_by(members.c.at.desc()).limit(1))
    return found


def count_unfinished(connection: Connection, user: str) -> int:
    mine = (members.c.user_id == user) & ~members.c.finished
    return connection.scalar(select(func.count()).where(mine)) or 0


def overdue(connection: Connection, now: float) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.due_at <= now).limit(500)))


def awaiting_bots(connection: Connection) -> list[tuple[str, str]]:
    """Each table at which a bot must move, with the process that has taken that on."""
    query = select(tables.c.id, tables.c.worker).where(tables.c.worker.is_not(None))
    return [(row.id, row.worker) for row in connection.execute(query)]


def review_of(connection: Connection, table: str) -> bytes | None:
    query = select(reviews.c.document).where(reviews.c.table_id == table)
    document: bytes | None = connection.scalar(query)
    return document


def keep_review(connection: Connection, table: str, document: bytes) -> None:
    connection.execute(delete(reviews).where(reviews.c.table_id == table))
    connection.execute(insert(reviews).values(table_id=table, document=document))
