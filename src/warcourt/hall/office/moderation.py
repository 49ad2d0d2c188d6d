"""Reporting a chat message, and what an admin does about it."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from warcourt.hall.office.roll import person_info
from warcourt.hall.runtime import ids
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.errors import MissingError, UnreadableError
from warcourt.hall.wire.office import Report
from warcourt.store import tables
from warcourt.store.database import RaceLostError
from warcourt.store.door import acts, people, reports
from warcourt.store.door.acts import Act
from warcourt.store.tables import Message

_MOST_REPORTS = 500
_NO_MESSAGE = ("no_message", "there is no such message, or it has been removed")


def author_of(message: Message, table: Table) -> str | None:
    """An older version noted only the seat and the name, which tell while the seat keeps both."""
    if message.user_id is not None or message.seat not in range(len(table.seats)):
        return message.user_id
    seat = table.seats[message.seat]
    return seat.user if seat.name == message.name else None


async def report(ledger: Ledger, table_id: str, number: int, caller: Caller) -> None:
    """Any player or signed-in spectator may."""
    table = (await ledger.fresh(table_id)).table
    seat = caller.seat_at(table)
    user = (None if seat is None else table.seats[seat].user) or caller.signed_in().id
    ledger.quotas.rates.spend("reports", caller.client)
    add = partial(
        reports.add, table=table_id, number=number, user=user, now=ledger.heartbeat.wall()
    )
    # The rival of a lost race is the same report, sent twice.
    with suppress(RaceLostError):
        if not await ledger.database.write_when_possible(add):
            raise MissingError(*_NO_MESSAGE)


async def waiting(ledger: Ledger) -> list[Report]:
    found: dict[tuple[str, int], Report] = {}
    for row in await ledger.database.read(reports.waiting, _MOST_REPORTS):
        if (key := (row.table_id, row.number)) not in found:
            message = Message(*[getattr(row, name) for name in Message._fields])
            found[key] = await _described(ledger, row.table_id, message)
        found[key]["reporters"].append(row.reporter)
    return list(found.values())


async def _described(ledger: Ledger, table_id: str, message: Message) -> Report:
    user = message.user_id
    with suppress(UnreadableError, MissingError):
        user = user or author_of(message, (await ledger.known(table_id)).table)
    author = (await ledger.database.read(people.with_ids, [user])).get(user) if user else None
    return {
        "table": table_id,
        "message": views.chat_message(message),
        "author": None if author is None else person_info(author, message.name),
        "reporters": [],
    }


async def dismiss(ledger: Ledger, table_id: str, number: int, by: str) -> None:
    def close(connection: Connection) -> None:
        if not (ids.is_id(table_id) and reports.close(connection, table_id, number)):
            raise MissingError("no_report", "that report has already been dealt with")
        act = Act(ledger.heartbeat.wall(), by, "report_dismissed", table=table_id)
        acts.record(connection, act)

    await ledger.database.write_when_possible(close)


async def remove(ledger: Ledger, table_id: str, number: int, by: str) -> None:
    """The text is deleted, and those who follow the table are told to drop it."""
    table = (await ledger.fresh(table_id)).table
    just_it = range(number, number + 1)
    if not (found := await ledger.database.read(tables.latest_messages, table_id, just_it, (), 1)):
        raise MissingError(*_NO_MESSAGE)
    user = author_of(found[0], table) or ""
    # A guest who has been swept away has no row for the log to point at.
    subject = next(iter(await ledger.database.read(people.with_ids, [user])), None)

    def edit(draft: Draft) -> None:
        if strike(draft, number):
            act = Act(draft.moment.wall, by, "message_removed", subject, table_id)
            draft.also.append(partial(acts.record, act=act))

    await ledger.change(table_id, edit)


def strike(draft: Draft, number: int) -> bool:
    """Whether the message was still there."""
    table = draft.table
    if number in table.removed:
        return False
    table.removed = (*table.removed, number)
    draft.also.append(partial(reports.remove_message, table=table.id, number=number))
    return True
