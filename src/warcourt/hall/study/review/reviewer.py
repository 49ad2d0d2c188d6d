"""Works a review out in pieces, for as long as somebody asks for it, and then keeps it."""

import time
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import cast

import orjson
from cachetools import LRUCache

from warcourt.hall.bots.coaching import ADVISER, check_has_adviser
from warcourt.hall.play.replaying import finished_game
from warcourt.hall.runtime.background import Gates
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.study.positions import advance, step_of
from warcourt.hall.study.review import chart, judging
from warcourt.hall.study.review.players import sum_up
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import unpack
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.review import Retry, RetryVerdict, Review, ReviewPiece
from warcourt.store import tables
from warcourt.store.database import RaceLostError, UnavailableError
from warcourt.store.tables import Step

# Past the first count, turns share its effort. Past the second, they are not judged.
FULLY_JUDGED_TURNS = 200
MOST_TURNS = 1000
_PIECE_SECONDS = 1.0
_DRAFTS = 64
_TURNING_POINT_SHARE = 0.4


class _Game:
    def __init__(self, table: Table, line: list[Step], effort: float) -> None:
        self.table = table
        self.line = line
        starts = [index for index, step in enumerate(line[:-1]) if step.starts_turn]
        self.turns = list(pairwise([*starts, len(line) - 1]))[:MOST_TURNS]
        self.effort = effort * FULLY_JUDGED_TURNS / max(len(self.turns), FULLY_JUDGED_TURNS)


class Reviewer:
    """A review's `players` are summed up last, so one that has them is whole."""

    def __init__(self, ledger: Ledger, pool: BotPool) -> None:
        self._ledger = ledger
        self._pool = pool
        self._working = Gates(1)
        self._drafts = LRUCache[str, Review](_DRAFTS)

    async def whole(self, table_id: str, client: str) -> Review:
        self._ledger.quotas.rates.spend("reviews and records", client)
        game, review = await self._open(table_id, client)
        while not review["players"]:
            await self._work(game, review, client)
        return review

    async def piece(self, table_id: str, start: int, client: str) -> ReviewPiece:
        """The first piece is the chart alone. After that each request judges a turn or more."""
        self._ledger.quotas.rates.spend("analyses", client)
        game, review = await self._open(table_id, client)
        if not start < len(review["turns"]) < len(game.turns):
            await self._work(game, review, client)
        turns, answers = review["turns"][start:], review["answers"]
        return {
            "done": len(review["turns"]),
            "total": len(game.turns),
            "points": review["points"],
            "turns": turns,
            "answers": [one for one in answers if turns and one["index"] >= turns[0]["index"]],
            "players": sum_up(review["turns"] + answers, len(game.table.seats)),
        }

    async def retry(self, table_id: str, request: Retry, client: str) -> RetryVerdict:
        self._ledger.quotas.rates.spend("analyses", client)
        game = await self._game(table_id, client)
        check_has_adviser(game.table.game)
        self._pool.check_room(client)
        index, position = request.index, step_of(game.line, request.index).position
        with rules_at(game.table):
            _check_one_turn(position, request.actions)
            job = judging.judge_retry
            return await self._pool.run(client, job, index, position, request.actions, game.effort)

    async def _game(self, table_id: str, client: str) -> _Game:
        async with self._ledger.quotas.reading(client):
            table, line = await finished_game(self._ledger, table_id)
        return _Game(table, line, self._pool.effort_of(ADVISER))

    async def _open(self, table_id: str, client: str) -> tuple[_Game, Review]:
        """The review as it stands. One that an older version kept has its chart, but no turns."""
        game = await self._game(table_id, client)
        kept = await self._ledger.database.read(tables.review_of, table_id)
        review = Review(points=[], turning_points=[], turns=[], answers=[], players=[])
        if kept is not None:
            review.update(cast(Review, orjson.loads(kept)))
        if review["players"]:
            return game, review
        check_has_adviser(game.table.game)
        self._pool.check_room(client)
        return game, self._drafts.setdefault(table_id, review)

    async def _work(self, game: _Game, review: Review, client: str) -> None:
        done = len(review["turns"])
        async with self._working.through(game.table.id):
            if review["players"] or len(review["turns"]) > done:
                return
            with rules_at(game.table):
                if not review["points"] and game.turns:
                    review["points"] = await chart.points_of(
                        self._pool, game.table, game.line, client
                    )
                    return
                await self._judge_turns(game, review, client)

    async def _judge_turns(self, game: _Game, review: Review, client: str) -> None:
        deadline = time.monotonic() + _PIECE_SECONDS
        for start, end in game.turns[len(review["turns"]) :]:
            if time.monotonic() > deadline:
                return
            steps = game.line[start : end + 1]
            positions = [step.position for step in steps]
            actions = [step.action for step in steps[1:]]
            job = judging.judge_stored
            turn, answers = await self._pool.run(
                client, job, start, positions, actions, game.effort
            )
            review["turns"].append(turn)
            review["answers"] += answers
        await self._finish(game, review, client)

    async def _finish(self, game: _Game, review: Review, client: str) -> None:
        pool, table, line = self._pool, game.table, game.line
        points = review["points"] = review["points"] or await chart.points_of(
            pool, table, line, client
        )
        if not review["turning_points"]:
            effort = game.effort * _TURNING_POINT_SHARE
            review["turning_points"] = await chart.turning_points(
                pool, line, points, client, effort
            )
        review["players"] = sum_up(review["turns"] + review["answers"], len(table.seats))
        with suppress(RaceLostError, UnavailableError):
            keep = partial(tables.keep_review, table=table.id, document=orjson.dumps(review))
            await self._ledger.database.write_when_possible(keep)
            self._drafts.pop(table.id, None)


def _check_one_turn(position: bytes, actions: list[str]) -> None:
    state = unpack(position)
    seat, has_ended = state.player, False
    for action in actions:
        if has_ended or (state.player != seat and not state.is_over):
            raise InvalidError("not_one_turn", f"{action!r} comes after that seat's turn")
        has_ended = advance(state, action).starts_turn
