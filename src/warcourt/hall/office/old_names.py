"""Renames and deletes accounts, and then goes through the tables that show the old name."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from warcourt.hall.office import powers
from warcourt.hall.office.mentions import blank_in_notices
from warcourt.hall.office.rewriting import rewrite_table
from warcourt.hall.people.names import account_name, name_taken
from warcourt.hall.play import seating
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import ConflictError, MissingError
from warcourt.store import users
from warcourt.store.door import acts, belongings, old_names, people, sweeping
from warcourt.store.door.acts import Act
from warcourt.store.door.old_names import OldName
from warcourt.store.errors import DamagedError, RaceLostError, UnavailableError

# After this long, the process that began the work is taken to have died.
_LEFT_SECONDS = 30

log = logging.getLogger(__name__)


class OldNames:
    """The account changes in one transaction, with a note from which any process can go on.

    `by` is the admin who does it to someone else.
    """

    def __init__(self, ledger: Ledger, tasks: Tasks) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self._tasks = tasks
        self._one_at_a_time = asyncio.Lock()

    async def rename(self, user: str, typed: str, by: str | None = None) -> str:
        name, now = account_name(typed), self._ledger.heartbeat.wall()

        def store(connection: Connection) -> None:
            if (was := powers.account_locked(connection, user).name or "") != name:
                users.rename(connection, user, name)
                old_names.add(connection, OldName(user, was, now))
                if by is not None:
                    acts.record(connection, Act(now, by, "renamed", user))

        try:
            await self._database.write_when_possible(store)
        except RaceLostError:
            raise name_taken(name) from None
        await self._start(now)
        return name

    async def delete(self, user: str, by: str | None = None) -> None:
        now = self._ledger.heartbeat.wall()

        def store(connection: Connection) -> None:
            if people.count_accounts(connection) > 1:
                powers.check_not_last_admin(connection, user)
            was = powers.person_locked(connection, user).name or ""
            belongings.forget(connection, user, now)
            old_names.add(connection, OldName(user, was, now))
            if by is not None:
                acts.record(connection, Act(now, by, "deleted", user))

        await self._database.write_when_possible(store)
        await self._start(now)

    async def resume(self) -> None:
        await self.work_off(self._ledger.heartbeat.wall() - _LEFT_SECONDS)

    async def _start(self, now: float) -> None:
        """Most of the time it is over before the caller is answered, and if not, it goes on."""
        working = self._tasks.start(self.work_off(now))
        await asyncio.wait([working], timeout=self._database.timeout)

    async def work_off(self, before: float = math.inf) -> None:
        """Returns once no table shows a name that was given up by then."""
        async with self._one_at_a_time:
            for old in await self._database.read(old_names.pending, before):
                # A rematch or a move may copy the name meanwhile, so until a round finds nothing.
                while await self._go_round(old):
                    pass
                await self._database.write_when_possible(partial(_finish, old=old))

    async def _go_round(self, old: OldName) -> bool:
        owner = (await self._database.read(people.with_ids, [old.user_id])).get(old.user_id)
        found, after = set(await self._database.read(old_names.search_chats, old)), ""
        while page := await self._database.read(old_names.search_tables, old, after):
            found |= {table_id for table_id, holds in page.items() if holds}
            after = next(reversed(page))
        changed = False
        for table_id in sorted(found):
            try:
                with suppress(MissingError):
                    changed |= await self._visit(table_id, old, owner.name if owner else None)
            except RaceLostError:
                changed = True
            except Exception as error:
                is_busy = isinstance(error, ConflictError) and error.code == "busy"
                is_away = isinstance(error, UnavailableError) and not isinstance(
                    error, DamagedError
                )
                if is_busy or is_away:
                    raise
                details = {"table": table_id, "error": type(error).__name__}
                log.warning("a damaged table may still show an old name", extra=details)
        return changed

    async def _visit(self, table_id: str, old: OldName, new: str | None) -> bool:
        snapshot = await self._ledger.fresh(table_id)
        if new is None:
            snapshot, _ = await self._ledger.change(table_id, partial(_leave, user=old.user_id))
            table = snapshot.table
            if table.is_own_to(old.user_id):
                drop = partial(sweeping.drop_table, table=table_id, revision=table.revision)
                await self._database.write_when_possible(drop)
                self._ledger.forget(table_id)
                return True
        return await rewrite_table(self._ledger, snapshot, old, new)


def _finish(connection: Connection, old: OldName) -> None:
    if people.locked(connection, old.user_id) is None:
        # Again, since the games that they have just resigned gave them notices.
        belongings.delete_rows(connection, old.user_id)
        if old.name:
            blank_in_notices(connection, old.name)
    old_names.finish(connection, old)


def _leave(draft: Draft, user: str) -> None:
    table = draft.table
    is_unwanted = table.is_own_to(user) or (table.host == user and table.status == "waiting")
    if is_unwanted and not table.is_closed:
        draft.abandon()
    seating.expel(draft, user, "resigned")
