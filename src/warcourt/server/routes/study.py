"""The study room's boards: the client holds a position, and the rules play on from it."""

from typing import Annotated, Any

from fastapi import Query, Response

from warcourt.hall.study import positions, score_pad
from warcourt.hall.wire.requests import MAX_SEQ
from warcourt.hall.wire.study import (
    ScorePad,
    StudyDeal,
    StudyExplain,
    StudyPlay,
    StudyPosition,
    WholePosition,
)
from warcourt.server.context import PlainVisit, api_router

router = api_router("study")

StepQuery = Annotated[int, Query(ge=0, le=MAX_SEQ, description="A step of the replay.")]


@router.post("/study/deal", response_model=WholePosition)
async def deal_position(body: StudyDeal, visit: PlainVisit) -> Response:
    """The first position of a new game, at no table."""
    return visit.reply(positions.deal(body))


@router.get("/tables/{table_id}/position", response_model=WholePosition)
async def position_at_step(table_id: str, visit: PlainVisit, step: StepQuery = 0) -> Response:
    """The position at one step of a finished game."""
    return visit.reply(await positions.at_step(visit.ledger, table_id, step, visit.caller.client))


@router.post("/study/play", response_model=StudyPosition)
async def play_on(body: StudyPlay, visit: PlainVisit) -> Response:
    """Play actions from a position, and see where they lead. Nothing is stored."""
    return visit.reply(await positions.play(visit.ledger, body, visit.caller.client))


@router.post("/study/explain", response_model=dict[str, Any])
async def explain_at_position(body: StudyExplain, visit: PlainVisit) -> Response:
    """What an action would do in a position, or why it is refused."""
    return visit.reply(positions.explain(body))


@router.post("/study/score", response_model=dict[str, Any])
async def add_up_score(body: ScorePad, visit: PlainVisit) -> Response:
    """The scores and places that a real table's counts come to, or what is wrong with them."""
    return visit.reply(score_pad.add_up(body))
