"""Deletes idle guests and abandoned tables, if the host has asked for that."""

import logging
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from warcourt.hall.people.accounts import Accounts
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Table
from warcourt.store.database import RaceLostError
from warcourt.store.door import belongings, people, sweeping

log = logging.getLogger(__name__)


async def sweep_tables(ledger: Ledger, days: float) -> int:
    """Unfinished games and lessons that nobody has come to for that long. Returns how many."""
    database, count, after = ledger.database, 0, ""
    before = ledger.heartbeat.wall() - days * DAY
    while page := await database.read(sweeping.old_tables, before, after):
        after = next(reversed(page))
        for table in await ledger.readable(page):
            if _can_be_abandoned(table) and _is_idle(ledger, table, days):
                with suppress(RaceLostError):
                    await database.write_when_possible(partial(_drop, dropped=[table]))
                    ledger.forget(table.id)
                    count += 1
    if count:
        log.info("swept away abandoned tables", extra={"count": count})
    return count


async def sweep_guests(ledger: Ledger, accounts: Accounts, days: float) -> int:
    """Guests unseen for that long, with the games that were theirs alone. Returns how many."""
    database, now, count, after = ledger.database, ledger.heartbeat.wall(), 0, ""
    before = now - days * DAY
    await database.write_when_possible(partial(sweeping.start_watching_guests, now=now))
    while page := await database.read(sweeping.unseen_guests, before, now, after):
        for after in page:
            theirs = await accounts.tables_of(after)
            own = [table for table in theirs if table.is_own_to(after)]
            is_awaited = any(not table.is_closed for table in theirs if not table.is_own_to(after))
            if is_awaited or not all(_is_idle(ledger, table, days) for table in theirs):
                continue
            with suppress(RaceLostError):
                forget = partial(_forget, guest=after, own=own, before=before, now=now)
                await database.write_when_possible(forget)
                for table in own:
                    ledger.forget(table.id)
                count += 1
    if count:
        log.info("swept away idle guests", extra={"count": count})
    return count


def _can_be_abandoned(table: Table) -> bool:
    """An event's table has no host. A clock ends its game, even if it is held for a holiday."""
    if table.ranked or table.host is None or (table.clock and table.status == "playing"):
        return False
    return table.practice or not table.is_closed


def _is_idle(ledger: Ledger, table: Table, days: float) -> bool:
    """Nobody has moved or looked in, not counting the time for which no server was up."""
    heartbeat, now, span = ledger.heartbeat, ledger.heartbeat.now(), days * DAY
    last_seen = max(table.asked_at, *(seat.here_at for seat in table.seats))
    is_watched = any(process in heartbeat.alive for process in table.present)
    return not is_watched and min(now.wall - table.updated_at, now.service - last_seen) >= span


def _drop(connection: Connection, dropped: list[Table]) -> None:
    for table in sorted(dropped, key=lambda one: one.id):
        sweeping.drop_table(connection, table.id, table.revision)


def _forget(
    connection: Connection, guest: str, own: list[Table], before: float, now: float
) -> None:
    person = people.locked(connection, guest)
    if person is None or person.name is not None or (person.seen_at or now) >= before:
        raise RaceLostError
    _drop(connection, own)
    belongings.forget(connection, guest, now)
    belongings.drop_if_unused(connection, guest)
