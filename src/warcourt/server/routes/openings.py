"""The opening books, and practice against them."""

from fastapi import Response

from warcourt.hall.study import openings
from warcourt.hall.study.openings import Opening
from warcourt.hall.wire.openings import BookContents, OpeningLines, Practice, PracticeRequest
from warcourt.server.context import PlainVisit, api_router

router = api_router("study")


@router.get("/openings", response_model=list[BookContents])
async def list_openings(visit: PlainVisit) -> Response:
    """Each game's book: what every line builds, and how it fared."""
    return visit.reply(openings.books())


@router.get("/openings/{game}/{row}/{column}", response_model=OpeningLines)
async def opening_lines(game: str, row: str, column: str, visit: PlainVisit) -> Response:
    """The lines of one opening, turn by turn."""
    opening = Opening(game, row, column)
    return visit.reply(await openings.lines(visit.ledger, opening, visit.caller.client))


@router.post("/openings/{game}/{row}/{column}/practice", response_model=Practice)
async def practise_opening(
    game: str, row: str, column: str, body: PracticeRequest, visit: PlainVisit
) -> Response:
    """Set a player's own turns beside a line's, and give the book's next. Nothing is stored."""
    opening, pool, client = Opening(game, row, column), visit.hall.study_pool, visit.caller.client
    return visit.reply(await openings.practise(visit.ledger, pool, opening, body, client))
