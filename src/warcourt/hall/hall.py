"""The hall as a whole: its parts, and the chores that keep its tables going."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from typing import TypeVar

from warcourt.hall.bots.coaching import Coach
from warcourt.hall.bots.runner import BotRunner
from warcourt.hall.events import rounds
from warcourt.hall.notices.choices import Choices
from warcourt.hall.notices.courier import Courier
from warcourt.hall.notices.mailroom import Mailroom
from warcourt.hall.notices.pausing import Pauses
from warcourt.hall.office.office import HouseRules, Office
from warcourt.hall.people import matchmaking
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.people.following import Followers
from warcourt.hall.runtime.background import Tasks, report
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.heartbeat import BEAT_SECONDS, Heartbeat
from warcourt.hall.runtime.quotas import Quotas
from warcourt.hall.runtime.rates import Rates
from warcourt.hall.study.puzzles import Puzzles
from warcourt.hall.study.review.reviewer import Reviewer
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import MissingError, UnreadableError
from warcourt.post.settings import PostSettings
from warcourt.store import names, signals, tables
from warcourt.store.database import Database, UnavailableError

Outcome = TypeVar("Outcome")


class Hall:
    """One process's share of the service. Any number of them may use one database."""

    def __init__(
        self,
        database: Database,
        bot_workers: int | None = None,
        bot_effort: float | None = None,
        wall: Callable[[], float] = time.time,
        *,
        rate_limits: bool = False,
        post: PostSettings | None = None,
        rules: HouseRules | None = None,
    ) -> None:
        self.database = database
        self._tasks = Tasks()
        self.heartbeat = Heartbeat(database, wall)
        self.bot_pool = BotPool(bot_workers, bot_effort)
        self.study_pool = self.bot_pool.for_spare_time()
        self.quotas = Quotas(database, self.bot_pool, Rates(rate_limits))
        self.ledger = Ledger(database, self.heartbeat, self.quotas, self._tasks)
        rules = rules or HouseRules()
        self.accounts = Accounts(self.ledger, self._tasks, members_only=rules.members_only)
        self.followers = Followers(self.ledger, self.accounts, self._tasks)
        self.bots = BotRunner(self.ledger, self.bot_pool, self._tasks)
        self.coach = Coach(self.ledger, self.bot_pool)
        self.puzzles = Puzzles(self.ledger, self.study_pool)
        self.reviewer = Reviewer(self.ledger, self.study_pool)
        post = post or PostSettings()
        self.courier = Courier(self.ledger, post, self._tasks)
        self.mailroom = Mailroom(self.ledger, post)
        self.pauses = Pauses(self.ledger, post.pause_days)
        self.choices = Choices(self.ledger, post, self.pauses)
        self.office = Office(self.ledger, self.accounts, self.mailroom, self._tasks, rules)

    async def open(self) -> None:
        """Start serving: keep time, and take up whatever bots were left in mid-turn."""
        await self.heartbeat.beat()
        # Now, since reading Unicode's table would hold up a request.
        names.prototypes()
        self.ledger.observers += [self.bots.after_change, self.ledger.archive.after_change]
        await self.bots.adopt(everything=True)
        self._every(BEAT_SECONDS, self.heartbeat.beat)
        self._every(BEAT_SECONDS, self.database.check_recovery)
        self._every(0.25, self.flag_overdue)
        self._every(1, self.bots.adopt)
        self._every(1, partial(matchmaking.pair, self.ledger))
        self._every(1, partial(rounds.advance_all, self.ledger))
        self._every(2, self.ledger.catch_up)
        self._every(5, self._look_around)
        self._every(self.courier.round_seconds, self.courier.make_round)
        self._every(10, self._apply_pauses)
        self._every(5, self.office.sweep_if_due)
        self._every(10, self.office.names.resume)
        self._tasks.start(self.ledger.archive.keep_packing())
        if not self.database.is_sqlite:
            self._tasks.start(
                signals.listen(self.database, self.ledger.heard_of, self._reconnected)
            )

    async def close(self) -> None:
        await self._tasks.cancel()
        await self.ledger.idle()
        await self.courier.close()
        self.bot_pool.close()
        self.study_pool.close()
        with suppress(UnavailableError):
            await self.heartbeat.stop()

    async def check_health(self) -> None:
        """Raises unless moves can be stored. Only a write shows that, so this is a beat."""
        if self.database.vitals.can_store:
            await self.heartbeat.beat()
        if self.heartbeat.is_stalled:
            raise UnavailableError("moves cannot be stored")

    async def flag_overdue(self) -> None:
        overdue = await self.database.read(tables.overdue, self.heartbeat.now().service)
        await asyncio.gather(*map(self._flag, overdue))

    async def _flag(self, table_id: str) -> None:
        # Any change to a table first flags the seat that is out of time.
        with suppress(UnreadableError, MissingError):
            await self.ledger.change(table_id, lambda _: None)

    async def _apply_pauses(self) -> None:
        if self.courier.is_on_duty:
            await self.pauses.apply_all()

    async def _look_around(self) -> None:
        self.ledger.wake_all()

    def _reconnected(self) -> None:
        self._tasks.start(self.ledger.catch_up())

    def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await chore()
                except Exception as error:
                    report(error)
                    await asyncio.sleep(seconds)

        self._tasks.start(repeat())


def run_errand(
    url: str | None, errand: Callable[[Hall], Awaitable[Outcome]], *, create: bool = False
) -> Outcome:
    """Do one thing in the hall from outside any server, whether or not one is running."""

    async def visit(hall: Hall) -> Outcome:
        await hall.heartbeat.beat()
        try:
            return await errand(hall)
        finally:
            await hall.close()

    with closing(Database(url, create=create)) as database:
        return asyncio.run(visit(Hall(database)))
