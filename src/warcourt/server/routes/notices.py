"""Notices by push and by mail, and a member's pause."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import RedirectResponse

from warcourt.hall.wire.notices import (
    AddDevice,
    BeginPause,
    ChooseNotices,
    ConfirmedAddress,
    FoundTable,
    LinkToken,
    MailLink,
    NoticeSettings,
    ProposeAddress,
    PushKey,
)
from warcourt.server.context import PlainVisit, Visit, api_router

router = api_router("notices")
# A mail's `List-Unsubscribe` link. It is outside the API, which no other site may link to.
one_click = APIRouter(prefix="/mail/one-click", include_in_schema=False)


async def _settings(visit: Visit) -> Response:
    return visit.reply(await visit.hall.choices.of(visit.caller))


@router.get("/me/notices", response_model=NoticeSettings)
async def notice_settings(visit: PlainVisit) -> Response:
    return await _settings(visit)


@router.put("/me/notices", response_model=NoticeSettings)
async def choose_notices(body: ChooseNotices, visit: PlainVisit) -> Response:
    await visit.hall.choices.choose(visit.caller, body)
    return await _settings(visit)


@router.post("/me/notices/trial", status_code=204)
async def send_trial_notice(visit: PlainVisit) -> None:
    """Send yourself a notice, by each way that you have chosen."""
    await visit.hall.choices.send_trial(visit.caller)


@router.get("/push-key", response_model=PushKey)
async def push_key(visit: PlainVisit) -> Response:
    return visit.reply({"key": await visit.hall.choices.push_key()})


@router.post("/me/devices", response_model=NoticeSettings)
async def add_device(body: AddDevice, visit: PlainVisit) -> Response:
    """Push to this browser for as long as this session lasts. A stranger becomes a guest."""
    subscription = visit.hall.choices.checked(body)
    await visit.hall.choices.add_device(await visit.welcome(), subscription)
    return await _settings(visit)


@router.delete("/me/devices/{device_id}", response_model=NoticeSettings)
async def remove_device(
    device_id: Annotated[str, Path(pattern="^[0-9a-f]{32}$")], visit: PlainVisit
) -> Response:
    await visit.hall.choices.remove_device(visit.caller, device_id)
    return await _settings(visit)


@router.put("/me/address", response_model=NoticeSettings)
async def propose_address(body: ProposeAddress, visit: PlainVisit) -> Response:
    """Mails it a link. It gets nothing else until that has been opened."""
    await visit.hall.accounts.check_password(visit.caller, body.password)
    await visit.hall.mailroom.propose(visit.caller, body.address)
    return await _settings(visit)


@router.delete("/me/address", response_model=NoticeSettings)
async def remove_address(visit: PlainVisit) -> Response:
    await visit.hall.mailroom.remove(visit.caller)
    return await _settings(visit)


@router.post("/mail/confirm", response_model=ConfirmedAddress)
async def confirm_address(body: MailLink, visit: PlainVisit) -> Response:
    return visit.reply({"address": await visit.hall.mailroom.confirm(body.token)})


@router.post("/mail/unsubscribe", status_code=204)
async def unsubscribe(token: Annotated[LinkToken, Query()], visit: PlainVisit) -> None:
    await visit.hall.mailroom.unsubscribe(token)


@one_click.post("", status_code=204)
async def unsubscribe_by_one_click(token: Annotated[LinkToken, Query()], visit: PlainVisit) -> None:
    """As a mail program does it (RFC 8058)."""
    visit.ledger.quotas.rates.spend("requests", visit.caller.client)
    await visit.hall.mailroom.unsubscribe(token)


@one_click.get("")
async def open_one_click(token: Annotated[LinkToken, Query()]) -> Response:
    """Some programs only open the link, and so do filters: that must change nothing."""
    return RedirectResponse(f"/mail/unsubscribe#{token}", 303)


@router.post("/me/pause", response_model=NoticeSettings)
async def begin_pause(body: BeginPause, visit: PlainVisit) -> Response:
    """Stop your clock in every game that is played by the day."""
    await visit.hall.pauses.begin(visit.caller, body.days)
    return await _settings(visit)


@router.delete("/me/pause", response_model=NoticeSettings)
async def end_pause(visit: PlainVisit) -> Response:
    await visit.hall.pauses.end(visit.caller)
    return await _settings(visit)


@router.get("/me/tables/{hint}", response_model=FoundTable)
async def find_own_table(hint: str, visit: PlainVisit) -> Response:
    """Your table whose id begins with these four letters, as the webhook names a private one."""
    return visit.reply({"id": await visit.hall.choices.own_table(visit.caller, hint)})
