"""The office as a whole, and what the host has chosen about it."""

from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache

from warcourt.hall.notices.mailroom import Mailroom
from warcourt.hall.office import sweeping
from warcourt.hall.office.old_names import OldNames
from warcourt.hall.office.powers import Powers
from warcourt.hall.office.recovery import Recovery
from warcourt.hall.people.accounts import Accounts
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables.ledger import Ledger
from warcourt.store.door import people

SWEEP_SECONDS = 3600
_VISITS_KEPT = 10_000
_ONE_VISIT_SECONDS = 3600


@dataclass(frozen=True)
class HouseRules:
    members_only: bool = False
    # Days. By default nothing is swept.
    sweep_guests: float | None = None
    sweep_tables: float | None = None


class Office:
    def __init__(
        self,
        ledger: Ledger,
        accounts: Accounts,
        mailroom: Mailroom,
        tasks: Tasks,
        rules: HouseRules,
    ) -> None:
        self.rules = rules
        self.powers = Powers(ledger, accounts)
        self.names = OldNames(ledger, tasks)
        self.recovery = Recovery(ledger, accounts, mailroom, tasks)
        self._ledger = ledger
        self._accounts = accounts
        self._tasks = tasks
        self._visitors: TTLCache[str, bool] = TTLCache(_VISITS_KEPT, _ONE_VISIT_SECONDS)
        self._sweep_at = 0.0

    def note_visit(self, user: str) -> None:
        if user not in self._visitors:
            self._visitors[user] = True
            note = partial(people.note_visit, user=user, now=self._ledger.heartbeat.wall())
            self._tasks.start(self._ledger.database.write_when_possible(note))

    async def has_admin(self) -> bool:
        return bool(await self._ledger.database.read(people.admins))

    async def sweep_if_due(self) -> None:
        if (now := self._ledger.heartbeat.wall()) < self._sweep_at:
            return
        self._sweep_at = now + SWEEP_SECONDS
        # Tables first, since a guest stays for as long as others wait at a table for them.
        if self.rules.sweep_tables is not None:
            await sweeping.sweep_tables(self._ledger, self.rules.sweep_tables)
        if self.rules.sweep_guests is not None:
            await sweeping.sweep_guests(self._ledger, self._accounts, self.rules.sweep_guests)
