"""Lists the shipped puzzles, has attempts judged, and keeps each user's progress."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from warcourt.core.errors import quoted
from warcourt.core.events import Json
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.study import puzzle_jobs
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import MissingError
from warcourt.hall.wire.puzzles import (
    PuzzleAttempt,
    PuzzleBoard,
    PuzzleExplain,
    PuzzleHelp,
    PuzzleHelpWanted,
    PuzzleSet,
    PuzzleStanding,
)
from warcourt.lab.puzzles.shipped import Puzzle, games_with_puzzles, of_the_day, shipped
from warcourt.store import puzzles as stored
from warcourt.store.puzzles import Progress

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

_DAY_SECONDS = 86_400


def _standing(progress: Progress | None) -> PuzzleStanding:
    if progress is None:
        return "new"
    return "tried" if not progress.solved else "helped" if progress.helped else "solved"


class Puzzles:
    def __init__(self, ledger: Ledger, pool: BotPool) -> None:
        self._ledger = ledger
        self._pool = pool
        self._sets: dict[str, dict[str, Puzzle]] = {}

    async def listed(self, caller: Caller) -> list[PuzzleSet]:
        rows = (
            await self._ledger.database.read(stored.of_user, caller.user.id) if caller.user else []
        )
        progress = {(row.game, row.puzzle): row for row in rows}
        day = int(self._ledger.heartbeat.wall() // _DAY_SECONDS)
        return [
            {
                "game": game,
                "daily": of_the_day(game, day).id,
                "puzzles": [
                    {
                        "id": puzzle.id,
                        "theme": puzzle.theme,
                        "difficulty": puzzle.difficulty,
                        "standing": _standing(progress.get((game, puzzle.id))),
                    }
                    for puzzle in puzzles.values()
                ],
            }
            for game, puzzles in (await self._loaded()).items()
        ]

    async def play(
        self, caller: Caller, game: str, puzzle: str, tried: PuzzleAttempt
    ) -> PuzzleBoard:
        return await self._run(caller, puzzle_jobs.play, game, puzzle, tuple(tried.actions))

    async def explain(self, caller: Caller, game: str, puzzle: str, asked: PuzzleExplain) -> Json:
        actions = tuple(asked.actions)
        return await self._run(caller, puzzle_jobs.explain, game, puzzle, actions, asked.action)

    async def help(
        self, caller: Caller, game: str, puzzle: str, wanted: PuzzleHelpWanted
    ) -> PuzzleHelp:
        job = puzzle_jobs.hint if wanted.extent == "hint" else puzzle_jobs.solution
        return await self._run(caller, job, game, puzzle)

    async def note(
        self, caller: Caller, game: str, puzzle: str, *, solved: bool = False, helped: bool = False
    ) -> None:
        if caller.user is not None:
            news = Progress(game, puzzle, solved, helped, self._ledger.heartbeat.wall())
            await self._ledger.database.write(stored.note, caller.user.id, news)

    async def _loaded(self) -> dict[str, dict[str, Puzzle]]:
        if not self._sets:
            self._sets = await asyncio.to_thread(
                lambda: {game: shipped(game) for game in games_with_puzzles()}
            )
        return self._sets

    async def _run(
        self,
        caller: Caller,
        job: Callable[[str, str, *Arguments], Answer],
        game: str,
        puzzle: str,
        *arguments: *Arguments,
    ) -> Answer:
        if puzzle not in (await self._loaded()).get(game, ()):
            raise MissingError("no_such_puzzle", f"{quoted(game)} has no puzzle {quoted(puzzle)}")
        self._ledger.quotas.rates.spend("puzzle moves", caller.client)
        self._pool.check_room(caller.client)
        return await self._pool.run(caller.client, job, game, puzzle, *arguments)
