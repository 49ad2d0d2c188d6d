"""Leagues and tournaments, and the organiser's powers at their tables."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Path, Response

from warcourt.hall.events import organising, rounds, spreadsheets, views
from warcourt.hall.events.plan import Place
from warcourt.hall.events.refereeing import Referee
from warcourt.hall.wire.events import (
    AddTime,
    Decision,
    EventDetail,
    EventSummary,
    NewEvent,
    PairRound,
    PauseTable,
    Substitute,
)
from warcourt.hall.wire.requests import MAX_SEQ, Say
from warcourt.server.context import PlainVisit, Visit, api_router

router = api_router("events")

_TABLE = "/events/{event_id}/rounds/{round}/tables/{number}"
_SHEET: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/csv": {"schema": {"type": "string"}}}}
}
_Count = Annotated[int, Path(ge=1, le=MAX_SEQ)]


async def _referee(event_id: str, round: _Count, number: _Count, visit: PlainVisit) -> Referee:
    return await Referee.at(visit.ledger, Place(event_id, round, number), visit.caller)


AtTable = Annotated[Referee, Depends(_referee)]


async def _detail(visit: Visit, event_id: str) -> EventDetail:
    return await visit.hall.database.read(views.event_detail, event_id, visit.caller)


async def _tell(visit: Visit, event_id: str) -> Response:
    """The event after a change, and after what follows from it at once."""
    await rounds.advance(visit.ledger, event_id)
    return visit.reply(await _detail(visit, event_id))


async def _change(
    visit: Visit, event_id: str, change: Callable[..., None], *arguments: object
) -> Response:
    now = visit.hall.heartbeat.wall()
    await visit.hall.database.write(change, event_id, visit.caller, now, *arguments)
    return await _tell(visit, event_id)


def _download(sheet: str, event_id: str, name: str) -> Response:
    attachment = f'attachment; filename="{name}-{event_id}.csv"'
    return Response(sheet, media_type="text/csv", headers={"Content-Disposition": attachment})


@router.get("/events", response_model=list[EventSummary])
async def list_events(visit: PlainVisit) -> Response:
    """Those that are open or running, then the latest that have finished."""
    return visit.reply(await visit.hall.database.read(views.event_list, visit.caller))


@router.post("/events", response_model=EventDetail, status_code=201)
async def create_event(body: NewEvent, visit: PlainVisit) -> Response:
    """For organisers."""
    event_id = await organising.create(visit.ledger, visit.caller, body)
    return visit.reply(await _detail(visit, event_id), 201)


@router.get("/events/{event_id}", response_model=EventDetail)
async def show_event(event_id: str, visit: PlainVisit) -> Response:
    return visit.reply(await _detail(visit, event_id))


@router.put("/events/{event_id}", response_model=EventDetail)
async def change_event(event_id: str, body: NewEvent, visit: PlainVisit) -> Response:
    """Replace the plan. After the start, the game, its options and the way of pairing stay."""
    return await _change(visit, event_id, organising.change, body)


@router.post("/events/{event_id}/end", response_model=EventDetail)
async def end_event(event_id: str, visit: PlainVisit) -> Response:
    """Pair no more rounds. An event that has not started is cancelled."""
    return await _change(visit, event_id, organising.end)


@router.put("/events/{event_id}/entrants/{name}", response_model=EventDetail)
async def enter_event(event_id: str, name: str, visit: PlainVisit) -> Response:
    """Sign yourself up, or as the organiser any member."""
    return await _change(visit, event_id, organising.enter, await visit.hall.accounts.named(name))


@router.delete("/events/{event_id}/entrants/{name}", response_model=EventDetail)
async def withdraw_from_event(event_id: str, name: str, visit: PlainVisit) -> Response:
    """Results stand, and a game under way goes on."""
    member = await visit.hall.accounts.named(name)
    return await _change(visit, event_id, organising.withdraw, member)


@router.post("/events/{event_id}/rounds", response_model=EventDetail)
async def pair_round(event_id: str, body: PairRound, visit: PlainVisit) -> Response:
    """Pair the next round now, and deal its tables. The first starts the event."""
    await rounds.pair(visit.ledger, event_id, visit.caller, body.round)
    return await _tell(visit, event_id)


@router.get("/events/{event_id}/standings.csv", response_class=Response, responses=_SHEET)
async def standings_csv(event_id: str, visit: PlainVisit) -> Response:
    sheet = spreadsheets.standings_sheet(await _detail(visit, event_id))
    return _download(sheet, event_id, "standings")


@router.get("/events/{event_id}/games.csv", response_class=Response, responses=_SHEET)
async def games_csv(event_id: str, visit: PlainVisit) -> Response:
    return _download(spreadsheets.games_sheet(await _detail(visit, event_id)), event_id, "games")


@router.put(f"{_TABLE}/pause", response_model=EventDetail)
async def pause_event_table(
    event_id: str, body: PauseTable, referee: AtTable, visit: PlainVisit
) -> Response:
    await referee.pause(body.paused)
    return await _tell(visit, event_id)


@router.post(f"{_TABLE}/time", response_model=EventDetail)
async def add_time(event_id: str, body: AddTime, referee: AtTable, visit: PlainVisit) -> Response:
    await referee.add_time(body)
    return await _tell(visit, event_id)


@router.post(f"{_TABLE}/substitute", response_model=EventDetail)
async def substitute(
    event_id: str, body: Substitute, referee: AtTable, visit: PlainVisit
) -> Response:
    """Give a seat to a member who has no game in this round, and withdraw whoever had it."""
    await referee.substitute(body.position, await visit.hall.accounts.named(body.name))
    return await _tell(visit, event_id)


@router.put(f"{_TABLE}/result", response_model=EventDetail)
async def decide(event_id: str, body: Decision, referee: AtTable, visit: PlainVisit) -> Response:
    """Set or correct the result. A game that is still on ends."""
    await referee.decide(body.places)
    return await _tell(visit, event_id)


@router.post(f"{_TABLE}/chat", status_code=204)
async def say_as_organiser(body: Say, referee: AtTable) -> None:
    await referee.say(body.text)
