"""Ranked play: the queue, challenges, seasons, leaderboards and profiles."""

from typing import Annotated

from fastapi import Query, Response

from warcourt.hall.people import challenges, matchmaking, profiles
from warcourt.hall.play import listing
from warcourt.hall.tables import ratings, views
from warcourt.hall.wire.answers import Leaderboard, QueueStatus, Season, TableSummary
from warcourt.hall.wire.profiles import Profile
from warcourt.hall.wire.requests import MAX_SEQ, Challenge, JoinQueue
from warcourt.server.context import PlainVisit, api_router

router = api_router("ranked")


@router.post("/queue", response_model=QueueStatus)
async def join_queue(body: JoinQueue, visit: PlainVisit) -> Response:
    """Wait for a ranked game, in place of any that you were waiting for."""
    return visit.reply(await matchmaking.join(visit.ledger, visit.caller, body))


@router.get("/queue", response_model=QueueStatus)
async def queue_status(visit: PlainVisit) -> Response:
    """Ask every few seconds: a `live` entry lapses after 30 seconds of silence."""
    return visit.reply(await matchmaking.status(visit.ledger, visit.caller))


@router.delete("/queue", response_model=QueueStatus)
async def leave_queue(visit: PlainVisit) -> Response:
    """Stop waiting. The answer is `matched` if you had already been seated."""
    return visit.reply(await matchmaking.leave(visit.ledger, visit.caller))


@router.post("/challenges", response_model=TableSummary, status_code=201)
async def challenge(body: Challenge, visit: PlainVisit) -> Response:
    """Make a ranked table whose `offer` waits for these members to accept it."""
    table = await challenges.make(visit.ledger, visit.hall.accounts, visit.caller, body)
    return visit.reply(views.summary(table, visit.caller, visit.hall.heartbeat), 201)


@router.get("/seasons", response_model=list[Season])
async def seasons(visit: PlainVisit) -> Response:
    """Newest first."""
    return visit.reply(await visit.hall.database.read(ratings.seasons))


@router.get("/leaderboards/{game}", response_model=Leaderboard)
async def leaderboard(
    game: str, visit: PlainVisit, season: Annotated[int | None, Query(ge=1, le=MAX_SEQ)] = None
) -> Response:
    """The best 100 of a season, by default the current one. Provisional ratings come last."""
    name = listing.game_named(game).name
    return visit.reply(await visit.hall.database.read(ratings.leaderboard, name, season))


@router.get("/profiles/{name}", response_model=Profile)
async def profile(name: str, visit: PlainVisit) -> Response:
    account = await visit.hall.accounts.named(name)
    return visit.reply(await profiles.profile(visit.ledger, account))
