"""A member's pause of all their slow clocks, for so many days a year."""

import math
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from warcourt.hall.play.opening import DAY
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.errors import ConflictError, MissingError, UnreadableError
from warcourt.hall.wire.notices import PauseInfo
from warcourt.store import tables
from warcourt.store.database import RaceLostError
from warcourt.store.notices import pauses
from warcourt.store.notices.pauses import Pause

_ALREADY = ("already_paused", "your clocks are already paused")


def _year(moment: Moment) -> int:
    return datetime.fromtimestamp(moment.wall, UTC).year


def _under_way(taken: Sequence[Pause], moment: Moment) -> Pause | None:
    return taken[-1] if taken and taken[-1].ends_at > moment.service else None


class Pauses:
    def __init__(self, ledger: Ledger, days_a_year: int) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self._days_a_year = days_a_year

    async def info(self, user: str | None) -> PauseInfo:
        taken = await self._database.read(pauses.of_user, user) if user else []
        moment = self._ledger.heartbeat.now()
        pause = _under_way(taken, moment)
        return {
            "days_a_year": self._days_a_year,
            "days_left": self._days_left(taken, moment),
            "back_at": None if pause is None else moment.wall_at(pause.ends_at),
        }

    async def begin(self, caller: Caller, days: int) -> None:
        user, _ = caller.account()
        taken = await self._database.read(pauses.of_user, user)
        moment = await self._ledger.heartbeat.certain_now()
        if _under_way(taken, moment):
            raise ConflictError(*_ALREADY)
        if days > (left := self._days_left(taken, moment)):
            message = f"you have {left} of this year's {self._days_a_year} days of pause left"
            raise ConflictError("too_few_days", message)
        ends_at = moment.service + days * DAY
        pause = Pause(user, len(taken), _year(moment), days, moment.service, ends_at, ends_at)
        try:
            await self._database.write(pauses.begin, pause)
        except RaceLostError:
            raise ConflictError(*_ALREADY) from None
        await self._apply(user)

    async def end(self, caller: Caller) -> None:
        """Each day that has begun is spent, and the rest are given back."""
        user, _ = caller.account()
        moment = await self._ledger.heartbeat.certain_now()
        if pause := _under_way(await self._database.read(pauses.of_user, user), moment):
            spent = max(1, math.ceil((moment.service - pause.starts_at) / DAY))
            await self._database.write(pauses.cut_short, pause, moment.service, spent)
            await self._apply(user)

    async def apply_all(self) -> None:
        """For tables made during a pause, and those that a kill kept it from reaching."""
        for user in await self._database.read(pauses.booked, self._ledger.heartbeat.now().service):
            await self._apply(user)

    def _days_left(self, taken: Sequence[Pause], moment: Moment) -> int:
        spent = sum(pause.days for pause in taken if pause.year == _year(moment))
        return max(0, self._days_a_year - spent)

    async def _apply(self, user: str) -> None:
        documents = await self._database.read(tables.of_user, user, False, 0, None)
        for table in await self._ledger.readable(documents):
            for pause in (await self._database.read(pauses.of_user, user))[-1:]:
                if _out_of_step(table, pause, self._ledger.heartbeat.now().service):
                    with suppress(MissingError, UnreadableError):
                        await self._ledger.change(table.id, partial(_set_clocks, pause=pause))


def _out_of_step(table: Table, pause: Pause, now: float) -> list[int]:
    clock = table.clock
    if clock is None or clock.kind != "days" or table.is_closed:
        return []
    wanted = max(now, pause.ends_at)
    return [
        seat for seat in table.seats_of(pause.user_id) if max(now, clock.away_until(seat)) != wanted
    ]


def _set_clocks(draft: Draft, pause: Pause) -> None:
    table, now = draft.table, draft.moment.service
    for seat in _out_of_step(table, pause, now):
        assert table.clock is not None
        table.clock = table.clock.excuse(seat, max(now, pause.ends_at), now)
