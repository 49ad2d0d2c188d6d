"""The games on offer, and the server's health."""

from fastapi import Request, Response

from warcourt.hall.play import listing
from warcourt.hall.wire.answers import GameDetail, GameSummary
from warcourt.server.context import api_router, services_of
from warcourt.server.problems import JsonResponse

router = api_router("games")


@router.get("/health")
async def health(request: Request) -> dict[str, str]:
    """200 while moves can be stored, and otherwise 503."""
    await services_of(request).hall.check_health()
    return {"status": "ok"}


@router.get("/games", response_model=list[GameSummary])
async def list_games() -> Response:
    return JsonResponse(listing.games())


@router.get("/games/{name}", response_model=GameDetail)
async def describe_game(name: str) -> Response:
    """A game with its printed matter: the board and the cards."""
    return JsonResponse(listing.game_detail(name))
