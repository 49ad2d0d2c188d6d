"""What the strongest bot has to say: a hint during a game, and a review after it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise, takewhile
from typing import cast

import orjson

from warcourt.bots.catalogue import bot_kit
from warcourt.core.events import Json
from warcourt.hall.play.replaying import finished_game
from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.background import Gates
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.bot_queue import Urgency
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import check_decides
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import pack
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.answers import Hint, Review, ReviewPoint, TurningPoint
from warcourt.hall.wire.errors import ForbiddenError, InvalidError
from warcourt.store import tables
from warcourt.store.database import RaceLostError, UnavailableError
from warcourt.store.tables import Step

MOST_TURNING_POINTS = 5
SMALLEST_SWING = 0.03
_MOST_POINTS = 1000
_POSITIONS_A_JOB = 25
_ADVISER = "expert"


class Coach:
    def __init__(self, ledger: Ledger, bot_pool: BotPool) -> None:
        self._ledger = ledger
        self._bot_pool = bot_pool
        self._reviewing = Gates(1)

    async def hint(self, table_id: str, caller: Caller) -> Hint:
        self._ledger.quotas.rates.spend("hints", caller.client)
        snapshot = await self._ledger.fresh(table_id)
        table = snapshot.table
        seat = caller.seated_at(table)
        if not table.hints:
            raise ForbiddenError("no_hints", "hints are off at this table")
        check_decides(table, seat)
        self._check_can_advise(table, caller)
        # Seeded by what all can see, so asking twice gives the same hint and betrays nothing.
        position, urgency = pack(snapshot.state), Urgency.PERSON_WAITS
        actions, reason = await self._advice(table, caller, urgency, position, table.seq)
        return {"seq": table.seq, "actions": actions, "reason": reason}

    async def review(self, table_id: str, caller: Caller) -> Review:
        """Worked out once, and then kept."""
        self._ledger.quotas.rates.spend("reviews and records", caller.client)
        database = self._ledger.database
        async with self._reviewing.through(table_id):
            table, line = await finished_game(self._ledger, table_id)
            if (kept := await database.read(tables.review_of, table_id)) is not None:
                return cast(Review, orjson.loads(kept))
            self._check_can_advise(table, caller)
            points = await self._points(table, line, caller)
            turning = [
                await self._turning_point(table, line, caller, before, after)
                for before, after in sharpest_turns(line, points)
            ]
            review: Review = {"points": points, "turning_points": turning}
            with suppress(RaceLostError, UnavailableError):
                keep = partial(tables.keep_review, table=table_id, document=orjson.dumps(review))
                await database.write_when_possible(keep)
            return review

    def _check_can_advise(self, table: Table, caller: Caller) -> None:
        if bot_kit(table.game).adviser is None:
            raise InvalidError("no_adviser", "this game has no bot that gives advice")
        self._bot_pool.check_room(caller.client)

    async def _advice(
        self, table: Table, caller: Caller, urgency: Urgency, position: bytes, seed: int
    ) -> tuple[list[str], Json]:
        with rules_at(table):
            return await self._bot_pool.think(
                caller.client, urgency, table.game, _ADVISER, bot_jobs.advice, position, seed
            )

    async def _points(self, table: Table, line: list[Step], caller: Caller) -> list[ReviewPoint]:
        """The standing at the start of each turn, and at the end."""
        starts = [index for index, step in enumerate(line[:-1]) if step.starts_turn]
        starts = starts[:: len(starts) // _MOST_POINTS + 1]
        points: list[ReviewPoint] = []
        for first in range(0, len(starts), _POSITIONS_A_JOB):
            some = starts[first : first + _POSITIONS_A_JOB]
            positions = [line[index].position for index in some]
            with rules_at(table):
                judged = await self._bot_pool.run(caller.client, bot_jobs.judgements, positions)
            for index, (chances, scores) in zip(some, judged, strict=True):
                points.append(_point(line, index, chances, scores))
        assert table.result is not None
        winners = table.result["winners"] or range(len(table.seats))
        final = [(seat in winners) / len(winners) for seat in range(len(table.seats))]
        if table.status == "finished":
            points.append(_point(line, len(line) - 1, final, table.result["scores"]))
        return points

    async def _turning_point(
        self,
        table: Table,
        line: list[Step],
        caller: Caller,
        before: ReviewPoint,
        after: ReviewPoint,
    ) -> TurningPoint:
        index, end = before["index"], after["index"]
        seat = line[index].player
        assert seat is not None
        position = line[index].position
        preferred, reason = await self._advice(table, caller, Urgency.ERRAND, position, index)
        own = takewhile(lambda step: step.seat == seat, line[index + 1 : end + 1])
        return {
            "index": index,
            "end": end,
            "round": before["round"],
            "seat": seat,
            "swing": round(after["chances"][seat] - before["chances"][seat], 4),
            "played": [step.action for step in own if step.action is not None],
            "preferred": preferred,
            "reason": reason,
        }


def _point(line: list[Step], index: int, chances: list[float], scores: list[int]) -> ReviewPoint:
    rounded = [round(chance, 4) for chance in chances]
    return {"index": index, "round": line[index].round, "chances": rounded, "scores": scores}


def sharpest_turns(
    line: Sequence[Step], points: Sequence[ReviewPoint]
) -> list[tuple[ReviewPoint, ReviewPoint]]:
    """The turns that most changed their own player's chances, in the order of play."""

    def swing(turn: tuple[ReviewPoint, ReviewPoint]) -> float:
        before, after = turn
        seat = line[before["index"]].player
        steps = line[before["index"] + 1 : after["index"] + 1]
        # A resignation or an agreement moves the chances, but it is not a move to learn from.
        if seat is None or any(step.action is None for step in steps):
            return 0.0
        return abs(after["chances"][seat] - before["chances"][seat])

    turns = [turn for turn in pairwise(points) if swing(turn) >= SMALLEST_SWING]
    sharpest = sorted(turns, key=swing, reverse=True)[:MOST_TURNING_POINTS]
    return sorted(sharpest, key=lambda turn: turn[0]["index"])
