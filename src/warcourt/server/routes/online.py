"""Playing with other people: the lobby, seats, agreements and chat."""

from functools import partial
from typing import Annotated

from fastapi import Path, Query, Response

from warcourt.hall.play import listing, offers, seating
from warcourt.hall.tables import views
from warcourt.hall.wire.answers import (
    ChatMessage,
    InvitedSeat,
    Lobby,
    SeatGranted,
    SeatHandedOver,
    TableAnswer,
    TableSummary,
)
from warcourt.hall.wire.errors import UnidentifiedError
from warcourt.hall.wire.requests import (
    MAX_SEATS,
    MAX_SEQ,
    CheckInvitation,
    HandOver,
    Mute,
    Offer,
    Say,
    TakeSeat,
)
from warcourt.server.context import PlainVisit, SeatedVisit, TableVisit, api_router

router = api_router("online")


@router.get("/lobby", response_model=Lobby)
async def lobby(visit: PlainVisit) -> Response:
    return visit.reply(await listing.lobby(visit.ledger, visit.caller))


@router.post("/tables/{table_id}/seats", response_model=SeatGranted)
async def take_seat(table_id: str, body: TakeSeat, visit: PlainVisit) -> Response:
    """Sit down. The table's creator never sees the token that this answers."""
    table = (await visit.ledger.fresh(table_id)).table
    seating.check_not_seated(table, visit.caller)
    return visit.reply(await seating.join(visit.ledger, table_id, await visit.welcome(), body))


@router.post("/tables/{table_id}/invitation", response_model=InvitedSeat)
async def check_invitation(table_id: str, body: CheckInvitation, visit: PlainVisit) -> Response:
    """Which seat an invitation still opens. Asking does not use it."""
    table = (await visit.ledger.fresh(table_id)).table
    return visit.reply({"seat": seating.seat_for(table, body.invitation)})


@router.delete("/tables/{table_id}/seats", status_code=204)
async def stand_up(table_id: str, visit: SeatedVisit) -> None:
    """Give up your seat before the game has started."""
    await visit.change(table_id, seating.stand_up)


@router.put("/tables/{table_id}/seats/{index}", response_model=SeatHandedOver)
async def hand_over(
    table_id: str,
    index: Annotated[int, Path(ge=0, lt=MAX_SEATS)],
    body: HandOver,
    visit: SeatedVisit,
) -> Response:
    """As the (acting) host, give a `replaceable` seat to a bot, or get a new invitation to it."""
    edit = partial(seating.hand_over, index=index, to=body.to, heartbeat=visit.hall.heartbeat)
    return visit.reply({"invitation": await visit.change(table_id, edit)})


@router.post("/tables/{table_id}/token", response_model=SeatGranted)
async def another_token(table_id: str, visit: SeatedVisit) -> Response:
    """A further token for your seat, with which to play on from another device."""
    return visit.reply(await visit.change(table_id, seating.another_token))


@router.put("/tables/{table_id}/device", response_model=TableSummary)
async def share_seat(table_id: str, visit: PlainVisit) -> Response:
    """Let the session in your cookie hold the seat whose token you send, and list its game."""
    holder = visit.caller
    if holder.seat_token is None:
        raise UnidentifiedError("no_seat", "send a seat's token")
    holder.seated_at((await visit.ledger.fresh(table_id)).table)
    user = (await visit.welcome()).signed_in().id
    edit = partial(seating.share_seat, holder=holder, user=user)
    snapshot, _ = await visit.ledger.change(table_id, edit)
    return visit.reply(views.summary(snapshot.table, visit.caller, visit.hall.heartbeat))


@router.post("/tables/{table_id}/offer", response_model=TableAnswer)
async def offer(table_id: str, body: Offer, visit: TableVisit) -> Response:
    """Propose or accept. It takes effect once every person at the table has agreed."""
    return await visit.tell(
        await offers.propose(visit.ledger, table_id, visit.caller, body.kind, body.without_absent)
    )


@router.delete("/tables/{table_id}/offer", response_model=TableAnswer)
async def decline(table_id: str, visit: TableVisit) -> Response:
    """Decline the standing offer, or withdraw it."""
    return await visit.change_and_tell(table_id, offers.decline)


@router.post("/tables/{table_id}/resume", response_model=TableAnswer)
async def resume(table_id: str, visit: TableVisit) -> Response:
    """End a pause. Any one player may."""
    return await visit.change_and_tell(table_id, offers.resume)


@router.get("/tables/{table_id}/chat", response_model=list[ChatMessage])
async def read_chat(
    table_id: str,
    visit: SeatedVisit,
    after: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0,
    before: Annotated[int, Query(ge=0, le=MAX_SEQ)] = MAX_SEQ,
) -> Response:
    """The latest 200 messages whose numbers lie between `after` and `before`."""
    table = (await visit.ledger.fresh(table_id)).table
    return visit.reply(await views.chat(visit.ledger, table, visit.caller, after, before))


@router.post("/tables/{table_id}/chat", status_code=204)
async def say(table_id: str, body: Say, visit: SeatedVisit) -> None:
    """Players write; spectators only read."""
    await seating.send_message(visit.ledger, table_id, visit.caller, body.text)


@router.put("/tables/{table_id}/mute", response_model=TableAnswer)
async def mute(table_id: str, body: Mute, visit: TableVisit) -> Response:
    """Set the seats whose messages you are not sent."""
    return await visit.change_and_tell(table_id, partial(seating.mute, seats=body.seats))
