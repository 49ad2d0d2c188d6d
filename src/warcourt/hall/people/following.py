"""Follows a table as it changes, and lets the others see who is there."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from warcourt.hall.people.accounts import Accounts
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, Snapshot
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Presence
from warcourt.hall.tables.views import Detail
from warcourt.hall.wire.answers import SeatInfo, TableAnswer
from warcourt.hall.wire.errors import MissingError
from warcourt.store.database import UnavailableError

# A revoked session is noticed before any frame that comes this long after the last check.
_RECHECK_SECONDS = 2.0
_RETRY_SECONDS = 2.0


class Gaze:
    """Whether anyone is looking at a follower's page. A forgotten tab must not silence notices."""

    def __init__(self, looking: bool = True) -> None:
        self.looking = looking
        self.changed = asyncio.Event()

    def turn(self, looking: bool) -> None:
        self.looking = looking
        self.changed.set()


class Followers:
    def __init__(self, ledger: Ledger, accounts: Accounts, tasks: Tasks) -> None:
        self._ledger = ledger
        self._accounts = accounts
        self._tasks = tasks
        # For each table, how many follow it from each seat through this process.
        self._here: dict[str, Counter[int | None]] = {}
        self._gazes: dict[str, dict[Gaze, int]] = {}

    async def follow(
        self,
        table_id: str,
        caller: Caller,
        detail: Detail,
        tell: Callable[[TableAnswer], Awaitable[None]],
        gaze: Gaze | None = None,
    ) -> None:
        """Tell the table now and after every change, until cancelled or refused.

        Nothing is queued: a slow follower gets the newest state, with all the events it missed.
        """
        gaze = gaze or Gaze()
        with self._ledger.watching(table_id, gaze.changed):
            seat = caller.seat_at((await self._ledger.fresh(table_id)).checked().table)
            self._here.setdefault(table_id, Counter())[seat] += 1
            if seat is not None:
                self._gazes.setdefault(table_id, {})[gaze] = seat
            try:
                await self._relay(table_id, caller, detail, tell, gaze)
            finally:
                self._gazes.get(table_id, {}).pop(gaze, None)
                self._here[table_id] -= Counter([seat])
                if not self._here[table_id]:
                    del self._here[table_id]
                    self._gazes.pop(table_id, None)
                self._tasks.start(self._publish_departure(table_id))

    async def _relay(
        self,
        table_id: str,
        caller: Caller,
        detail: Detail,
        tell: Callable[[TableAnswer], Awaitable[None]],
        gaze: Gaze,
    ) -> None:
        ledger, heartbeat = self._ledger, self._ledger.heartbeat
        seats: list[SeatInfo] = []
        revision, heard, checked_at = -1, 0, heartbeat.wall()
        changed, looking = gaze.changed, gaze.looking
        while True:
            changed.clear()
            if caller.session and heartbeat.wall() - checked_at > _RECHECK_SECONDS:
                await self._accounts.check_still_valid(caller)
                checked_at = heartbeat.wall()
            snapshot = await ledger.known(table_id)
            # On arrival, and if another process has wrongly taken this one for dead.
            is_missing = not seats or heartbeat.process not in snapshot.table.present
            if is_missing or looking != gaze.looking:
                looking = gaze.looking
                snapshot = await self._publish(table_id)
            table = snapshot.table
            # Absence and dead processes change the seats without changing the revision.
            if table.revision > revision or seats != views.seats_info(table, heartbeat):
                told = await views.answer(ledger, snapshot, caller, detail)
                told["chat"] = await views.chat(ledger, table, caller, heard)
                await tell(told)
                revision, heard, seats = table.revision, table.messages, told["seats"]
                # Or each of thousands of idle sockets would keep a view alive.
                del told
                detail = Detail(table.seq, detail.explain, detail.frames)
            await changed.wait()

    async def _publish(self, table_id: str) -> Snapshot:
        return (await self._ledger.change(table_id, partial(self._record_presence, table_id)))[0]

    async def _publish_departure(self, table_id: str) -> None:
        while True:
            with suppress(UnavailableError):
                with suppress(MissingError):
                    await self._publish(table_id)
                return
            await asyncio.sleep(_RETRY_SECONDS)

    def _record_presence(self, table_id: str, draft: Draft) -> None:
        table, heartbeat = draft.table, self._ledger.heartbeat
        present = {
            process: presence
            for process, presence in table.present.items()
            if process in heartbeat.alive and process != heartbeat.process
        }
        if here := self._here.get(table_id):
            seats = tuple(sorted(seat for seat in here if seat is not None))
            seen = {seat for gaze, seat in self._gazes.get(table_id, {}).items() if gaze.looking}
            idle = tuple(seat for seat in seats if seat not in seen)
            present[heartbeat.process] = Presence(seats, here[None], idle)
        before = {seat for presence in table.present.values() for seat in presence.seats}
        gone = before - {seat for presence in present.values() for seat in presence.seats}
        for seat in gone:
            draft.change_seat(seat, left_at=draft.moment.service)
        # Nobody knows until when the pages of a dead process were looked at.
        living = {one: here for one, here in table.present.items() if one in heartbeat.alive}
        for seat in _looking(living) - _looking(present):
            draft.change_seat(seat, seen_at=draft.moment.service)
        table.present = present


def _looking(present: dict[str, Presence]) -> set[int]:
    return {seat for here in present.values() for seat in here.seats if seat not in here.idle}
