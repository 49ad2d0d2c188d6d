"""Makes the bots move, and takes over those whose process has died."""

import logging
import secrets
from functools import partial

from warcourt.core.errors import WarcourtError
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.bot_queue import Urgency
from warcourt.hall.tables.draft import Draft, Snapshot
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.steps import pack
from warcourt.hall.wire.errors import BotsLostError, MissingError, UnreadableError
from warcourt.store import tables
from warcourt.store.database import UnavailableError

log = logging.getLogger(__name__)


class BotRunner:
    """Two processes may think for one bot at once; only the first to commit is heard."""

    def __init__(self, ledger: Ledger, bot_pool: BotPool, tasks: Tasks) -> None:
        self._ledger = ledger
        self._bot_pool = bot_pool
        self._tasks = tasks
        self._thinking: set[str] = set()

    @property
    def busy_tables(self) -> int:
        return len(self._thinking)

    def after_change(self, draft: Draft) -> None:
        if draft.table.worker == self._ledger.heartbeat.process:
            self._start(draft.table.id)

    async def adopt(self, *, everything: bool = False) -> None:
        """Take on the bots that no living process is running."""
        heartbeat = self._ledger.heartbeat
        for table_id, worker in await self._ledger.database.read(tables.awaiting_bots):
            if everything or worker == heartbeat.process or worker not in heartbeat.alive:
                self._start(table_id)

    def _start(self, table_id: str) -> None:
        if table_id not in self._thinking:
            self._thinking.add(table_id)
            self._tasks.start(self._play(table_id))

    async def _play(self, table_id: str) -> None:
        try:
            snapshot = await self._ledger.fresh(table_id)
            if snapshot.readable is None:
                await self._ledger.change(table_id, Draft.settle)
                return
            while (bot := snapshot.table.bot_to_move) is not None:
                # A bot that fails must not hold up the table, so chance answers in its place.
                for name in (bot, "random"):
                    if await self._take_turn(snapshot, name):
                        break
                else:
                    await self._ledger.change(table_id, partial(_give_up, seq=snapshot.table.seq))
                snapshot = await self._ledger.known(table_id)
                if snapshot.table.worker != self._ledger.heartbeat.process:
                    return
        except (UnreadableError, MissingError):
            pass  # The ledger has set the table aside, or it has been deleted.
        except BotsLostError as error:
            # No fault of the bot's: `adopt` will give it its turn again.
            log.warning("%s", error)
        finally:
            self._thinking.discard(table_id)

    async def _take_turn(self, snapshot: Snapshot, bot: str) -> bool:
        table = snapshot.table
        is_awaited = any(seat.is_playing_person for seat in table.seats)
        urgency = Urgency.PERSON_WAITS if is_awaited else Urgency.BOTS_ALONE
        position, seed = pack(snapshot.state), secrets.randbits(62)
        try:
            names = await self._bot_pool.think(
                table.client, urgency, table.game, bot, bot_jobs.bot_turn, position, bot, seed
            )
            await self._ledger.change(table.id, partial(_apply, seq=table.seq, names=names))
        except (UnavailableError, BotsLostError, MissingError):
            raise
        except Exception as error:
            # The text of a rules error may name a secret action, so only its kind is logged.
            details = {"table": table.id, "bot": bot, "error": type(error).__name__}
            log.error("a bot failed", extra=details, exc_info=not isinstance(error, WarcourtError))
            return False
        return True


def _apply(draft: Draft, seq: int, names: list[str]) -> None:
    table = draft.table
    if table.seq == seq and table.bot_to_move is not None and table.player is not None:
        seat = table.player
        for name in names:
            draft.apply(seat, name)


def _give_up(draft: Draft, seq: int) -> None:
    """Nothing can be played here. Only an arranged position is given up; others are retried."""
    if not draft.table.arranged:
        raise RuntimeError(f"no bot can move at table {draft.table.id}")
    if draft.table.seq == seq:
        draft.abandon()
