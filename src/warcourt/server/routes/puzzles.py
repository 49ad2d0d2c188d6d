"""The puzzles. A client sends all its actions each time, so asking again changes nothing."""

from contextlib import suppress
from typing import Any

from fastapi import Response

from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ForbiddenError, TooManyError
from warcourt.hall.wire.puzzles import (
    PuzzleAttempt,
    PuzzleBoard,
    PuzzleExplain,
    PuzzleHelp,
    PuzzleHelpWanted,
    PuzzleSet,
)
from warcourt.server.context import PlainVisit, Visit, api_router

router = api_router("puzzles")


async def _solver(visit: Visit) -> Caller:
    """A stranger becomes a guest, to have progress. One who may not still gets the answer."""
    if visit.caller.user is None:
        with suppress(ForbiddenError, TooManyError):
            visit.ledger.quotas.rates.spend("tables", visit.caller.client)
            await visit.welcome()
    return visit.caller


@router.get("/puzzles", response_model=list[PuzzleSet])
async def list_puzzles(visit: PlainVisit) -> Response:
    """Each game's puzzles with the caller's progress, and its puzzle of the day (by UTC)."""
    return visit.reply(await visit.hall.puzzles.listed(visit.caller))


@router.post("/puzzles/{game}/{puzzle_id}/play", response_model=PuzzleBoard)
async def play_puzzle(
    game: str, puzzle_id: str, body: PuzzleAttempt, visit: PlainVisit
) -> Response:
    """Where the solver's actions lead against the best answers. A verdict is noted as progress."""
    puzzles = visit.hall.puzzles
    answer = await puzzles.play(visit.caller, game, puzzle_id, body)
    if verdict := answer["verdict"]:
        await puzzles.note(await _solver(visit), game, puzzle_id, solved=verdict["solved"])
    return visit.reply(answer)


@router.post("/puzzles/{game}/{puzzle_id}/explain", response_model=dict[str, Any])
async def explain_in_puzzle(
    game: str, puzzle_id: str, body: PuzzleExplain, visit: PlainVisit
) -> Response:
    """What an action would do after those of an attempt, or why it is refused."""
    return visit.reply(await visit.hall.puzzles.explain(visit.caller, game, puzzle_id, body))


@router.post("/puzzles/{game}/{puzzle_id}/help", response_model=PuzzleHelp)
async def help_with_puzzle(
    game: str, puzzle_id: str, body: PuzzleHelpWanted, visit: PlainVisit
) -> Response:
    """A hint or the solution. If the puzzle is solved afterwards, it counts as `helped`."""
    puzzles = visit.hall.puzzles
    answer = await puzzles.help(visit.caller, game, puzzle_id, body)
    await puzzles.note(await _solver(visit), game, puzzle_id, helped=True)
    return visit.reply(answer)
