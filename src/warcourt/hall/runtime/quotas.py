"""How much one client or user may ask of the hall. Whatever does the work asks here first."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager

from warcourt.hall.runtime.background import Gates
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.rates import Rates
from warcourt.hall.wire.errors import TooManyError
from warcourt.store import tables
from warcourt.store.database import Database

MAX_UNFINISHED_TABLES = 200
MAX_SOCKETS_A_CLIENT = 200


class Quotas:
    def __init__(self, database: Database, bot_pool: BotPool, rates: Rates) -> None:
        self.rates = rates
        self._database = database
        self._bot_pool = bot_pool
        self._sockets: Counter[str] = Counter()
        self._uploads = Gates(1)
        self._readings = Gates(1)

    def spend_on_table(self, client: str) -> None:
        """Any new table may bring work for the bots."""
        self.rates.spend("tables", client)
        self._bot_pool.check_room(client)

    async def check_unfinished_tables(self, user: str) -> None:
        if await self._database.read(tables.count_unfinished, user) >= MAX_UNFINISHED_TABLES:
            message = f"you have {MAX_UNFINISHED_TABLES} unfinished games: finish or abort some"
            raise TooManyError("too_many_tables", message)

    @asynccontextmanager
    async def upload(self, client: str) -> AsyncIterator[None]:
        """A record may be large: a client sends one at a time, and is refused before sending."""
        self.rates.spend("reviews and records", client)
        self.rates.check("tables", client)
        self._bot_pool.check_room(client)
        async with self._uploads.through(client):
            yield

    def reading(self, client: str) -> AbstractAsyncContextManager[None]:
        """A client's replays, exports and long histories take turns, so that many weigh as one."""
        return self._readings.through(client)

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        if self.rates.enabled and self._sockets[client] >= MAX_SOCKETS_A_CLIENT:
            message = f"a client may hold {MAX_SOCKETS_A_CLIENT} sockets"
            raise TooManyError("too_many_sockets", message)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]
