"""What the strongest bot has to say during a game."""

from warcourt.bots.catalogue import bot_kit
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.bot_queue import Urgency
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import check_decides
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import pack
from warcourt.hall.wire.answers import Hint
from warcourt.hall.wire.errors import ForbiddenError, InvalidError

ADVISER = "expert"


def check_has_adviser(game: str) -> None:
    if bot_kit(game).adviser is None:
        raise InvalidError("no_adviser", "this game has no bot that gives advice")


class Coach:
    def __init__(self, ledger: Ledger, bot_pool: BotPool) -> None:
        self._ledger = ledger
        self._bot_pool = bot_pool

    async def hint(self, table_id: str, caller: Caller) -> Hint:
        self._ledger.quotas.rates.spend("hints", caller.client)
        snapshot = await self._ledger.fresh(table_id)
        table = snapshot.table
        seat = caller.seated_at(table)
        if not table.hints:
            raise ForbiddenError("no_hints", "hints are off at this table")
        check_decides(table, seat)
        check_has_adviser(table.game)
        self._bot_pool.check_room(caller.client)
        # Seeded by what all can see, so asking twice gives the same hint and betrays nothing.
        position, urgency = pack(snapshot.state), Urgency.PERSON_WAITS
        with rules_at(table):
            actions, reason = await self._bot_pool.think(
                caller.client, urgency, table.game, ADVISER, bot_jobs.advice, position, table.seq
            )
        return {"seq": table.seq, "actions": actions, "reason": reason}
