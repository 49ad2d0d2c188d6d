"""Finished games: replay, review, play from here, and record files."""

from typing import Annotated, Any

from fastapi import Query, Response

from warcourt.hall.play import records, replaying
from warcourt.hall.wire.answers import Replay, TableCreated
from warcourt.hall.wire.requests import MAX_SEATS, MAX_SEQ, Fork
from warcourt.hall.wire.review import Retry, RetryVerdict, Review, ReviewPiece
from warcourt.server.context import FILE_BODY, PlainVisit, api_router

router = api_router("review")


@router.get("/tables/{table_id}/replay", response_model=Replay)
async def replay(
    table_id: str,
    visit: PlainVisit,
    seat: Annotated[int | None, Query(ge=0, lt=MAX_SEATS, description="Any seat's view.")] = None,
    shown: Annotated[bool, Query(alias="open", description="Show every secret.")] = False,
    start: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0,
    count: Annotated[int, Query(ge=0, le=replaying.MOST_FRAMES)] = 50,
) -> Response:
    """The outline of a finished game, and `count` frames of it from step `start`."""
    wanted = range(start, start + count)
    return visit.reply(
        await replaying.replay(visit.ledger, table_id, visit.caller, seat, shown, wanted)
    )


@router.post("/tables/{table_id}/review", response_model=Review)
async def review(table_id: str, visit: PlainVisit) -> Response:
    """Chances, scores, losses and luck, turn by turn. The first call takes a while."""
    return visit.reply(await visit.hall.reviewer.whole(table_id, visit.caller.client))


@router.post("/tables/{table_id}/review/piece", response_model=ReviewPiece)
async def review_piece(
    table_id: str,
    visit: PlainVisit,
    start: Annotated[int, Query(ge=0, le=MAX_SEQ, description="The turns already had.")] = 0,
) -> Response:
    """Work on the review for a moment, and give what is done. Ask again until all is."""
    return visit.reply(await visit.hall.reviewer.piece(table_id, start, visit.caller.client))


@router.post("/tables/{table_id}/review/retry", response_model=RetryVerdict)
async def retry_turn(table_id: str, body: Retry, visit: PlainVisit) -> Response:
    """Judge another way to play a turn of a finished game."""
    return visit.reply(await visit.hall.reviewer.retry(table_id, body, visit.caller.client))


@router.post("/tables/{table_id}/fork", response_model=TableCreated, status_code=201)
async def play_from_here(table_id: str, body: Fork, visit: PlainVisit) -> Response:
    """A new, unranked game against bots, from one step of a finished game."""
    created = await replaying.fork(visit.ledger, table_id, await visit.welcome(), body)
    return visit.reply(created, 201)


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def export_record(table_id: str, visit: PlainVisit) -> Response:
    """A finished game as one file."""
    name, data = await records.export(visit.ledger, table_id, visit.caller.client)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, headers=headers, media_type="application/json")


@router.post(
    "/records",
    response_model=TableCreated,
    status_code=201,
    openapi_extra={"requestBody": FILE_BODY},
)
async def import_record(visit: PlainVisit) -> Response:
    """Open a record file, sent as the body, as a finished table. It never counts for ratings."""
    async with visit.hall.quotas.upload(visit.caller.client):
        data = await visit.request.body()
        caller = await visit.welcome()
        created = await records.import_record(visit.ledger, visit.hall.bot_pool, data, caller)
    return visit.reply(created, 201)
