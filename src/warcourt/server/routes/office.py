"""The office: invitations, members and guests, reports, seasons, backups and the log of it all."""

import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path as FilePath
from typing import Annotated

from fastapi import Depends, Path, Query, Response
from fastapi.responses import StreamingResponse

from warcourt.hall.office import invitations, moderation, roll
from warcourt.hall.tables import ratings
from warcourt.hall.wire.answers import Me, Season
from warcourt.hall.wire.office import (
    ActInfo,
    Appoint,
    InvitationInfo,
    Link,
    NewInvitation,
    NewSeason,
    PersonInfo,
    Rename,
    Report,
    TakeBackup,
)
from warcourt.hall.wire.requests import MAX_SEQ
from warcourt.server.context import PlainVisit, SeatedVisit, api_router

router = api_router("office")

_CHUNK_BYTES = 1 << 20
_FILE = {"content": {"application/gzip": {"schema": {"type": "string", "format": "binary"}}}}


async def _admin(visit: PlainVisit) -> str:
    return visit.caller.acting_as("admin").id


Admin = Annotated[str, Depends(_admin)]
Offset = Annotated[int, Query(ge=0, le=MAX_SEQ)]
Number = Annotated[int, Path(ge=1, le=MAX_SEQ)]


@router.get("/office/invitations", response_model=list[InvitationInfo])
async def list_invitations(visit: PlainVisit, _: Admin) -> Response:
    """Those that can still be used, newest first."""
    return visit.reply(await invitations.standing(visit.ledger))


@router.post("/office/invitations", response_model=Link, status_code=201)
async def invite(body: NewInvitation, visit: PlainVisit, admin: Admin) -> Response:
    return visit.reply(await invitations.invite(visit.ledger, body, admin), 201)


@router.delete("/office/invitations/{invitation_id}", status_code=204)
async def withdraw_invitation(invitation_id: str, visit: PlainVisit, admin: Admin) -> None:
    await invitations.withdraw(visit.ledger, invitation_id, admin)


@router.get("/office/members", response_model=list[PersonInfo])
async def list_members(
    visit: PlainVisit,
    _: Admin,
    search: Annotated[str, Query(max_length=100)] = "",
    offset: Offset = 0,
) -> Response:
    """50 accounts whose names hold `search`, by name."""
    return visit.reply(await roll.members(visit.ledger, search, offset))


@router.get("/office/guests", response_model=list[PersonInfo])
async def list_guests(visit: PlainVisit, _: Admin) -> Response:
    """Guests at online or public tables: the banned, then the latest."""
    return visit.reply(await roll.guests(visit.ledger))


@router.put("/office/people/{user_id}/role", status_code=204)
async def appoint(user_id: str, body: Appoint, visit: PlainVisit, admin: Admin) -> None:
    await visit.hall.office.powers.appoint(user_id, body.role, admin)


@router.put("/office/people/{user_id}/ban", status_code=204)
async def ban(user_id: str, visit: PlainVisit, admin: Admin) -> None:
    """A member or a guest. They forfeit their games."""
    await visit.hall.office.powers.ban(user_id, admin)


@router.delete("/office/people/{user_id}/ban", status_code=204)
async def unban(user_id: str, visit: PlainVisit, admin: Admin) -> None:
    await visit.hall.office.powers.unban(user_id, admin)


@router.post("/office/people/{user_id}/reset", response_model=Link, status_code=201)
async def make_reset_link(user_id: str, visit: PlainVisit, admin: Admin) -> Response:
    """A link with which that member sets a new password, once and within a day."""
    return visit.reply(await visit.hall.office.powers.reset_link(user_id, admin), 201)


@router.put("/office/people/{user_id}/name", response_model=Me)
async def rename_member(user_id: str, body: Rename, visit: PlainVisit, admin: Admin) -> Response:
    return visit.reply({"account": await visit.hall.office.names.rename(user_id, body.name, admin)})


@router.delete("/office/people/{user_id}", status_code=204)
async def delete_person(user_id: str, visit: PlainVisit, admin: Admin) -> None:
    """As their own `DELETE /api/me` would."""
    await visit.hall.office.names.delete(user_id, admin)


@router.post("/tables/{table_id}/chat/{number}/report", status_code=204)
async def report_message(table_id: str, number: Number, visit: SeatedVisit) -> None:
    """Ask the admins to look at a message. This one is for players and signed-in spectators."""
    await moderation.report(visit.ledger, table_id, number, visit.caller)


@router.get("/office/reports", response_model=list[Report])
async def list_reports(visit: PlainVisit, _: Admin) -> Response:
    """Reported messages, the oldest first."""
    return visit.reply(await moderation.waiting(visit.ledger))


@router.delete("/office/reports/{table_id}/{number}", status_code=204)
async def dismiss_report(table_id: str, number: Number, visit: PlainVisit, admin: Admin) -> None:
    """The message stays."""
    await moderation.dismiss(visit.ledger, table_id, number, admin)


@router.delete("/office/messages/{table_id}/{number}", status_code=204)
async def remove_message(table_id: str, number: Number, visit: PlainVisit, admin: Admin) -> None:
    """Reported or not. Its number joins the table's `removed`."""
    await moderation.remove(visit.ledger, table_id, number, admin)


@router.post("/office/seasons", response_model=Season, status_code=201)
async def start_season(body: NewSeason, visit: PlainVisit, admin: Admin) -> Response:
    number = await visit.hall.office.powers.start_season(body.name, admin, body.after)
    seasons = await visit.hall.database.read(ratings.seasons)
    return visit.reply(next(one for one in seasons if one["number"] == number), 201)


@router.post("/office/backup", response_class=Response, responses={200: _FILE})
async def take_backup(body: TakeBackup, visit: PlainVisit, admin: Admin) -> Response:
    """What `warcourt backup` writes."""
    await visit.hall.accounts.check_password(visit.caller, body.password)
    # If the answer is never sent, the folder goes when it is collected.
    folder = tempfile.TemporaryDirectory(prefix="warcourt-")
    path = FilePath(folder.name, f"warcourt-{datetime.now(UTC):%Y-%m-%d}.backup")
    await visit.hall.office.powers.back_up(path, admin)

    def chunks() -> Iterator[bytes]:
        with folder, path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk

    headers = {"Content-Disposition": f'attachment; filename="{path.name}"'}
    return StreamingResponse(chunks(), headers=headers, media_type="application/gzip")


@router.get("/office/acts", response_model=list[ActInfo])
async def list_acts(visit: PlainVisit, _: Admin, offset: Offset = 0) -> Response:
    """50 acts of admins, organisers and the host, newest first."""
    return visit.reply(await roll.log(visit.ledger, offset))
