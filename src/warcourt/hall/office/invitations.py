"""Admins' invitations to join the club."""

from sqlalchemy import Connection

from warcourt.hall.play.opening import DAY
from warcourt.hall.runtime import ids
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import InvalidError, MissingError
from warcourt.hall.wire.office import InvitationInfo, Link, NewInvitation
from warcourt.store.door import acts, invitations
from warcourt.store.door.acts import Act


async def invite(ledger: Ledger, request: NewInvitation, by: str | None) -> Link:
    if request.role != "member" and request.uses > 1:
        raise InvalidError("one_use_only", f"an invitation for an {request.role} has one use only")
    token, now = ids.new_secret(ids.CLUB_INVITATION), ledger.heartbeat.wall()
    terms = (request.role, request.note, request.uses, now, now + request.days * DAY)
    made = invitations.Invitation(ids.new_id(), ids.hashed(token), *terms)

    def store(connection: Connection) -> None:
        invitations.add(connection, made)
        acts.record(connection, Act(now, by, f"invited_{request.role}", detail=str(request.uses)))

    await ledger.database.write_when_possible(store)
    return {"token": token, "path": f"/account#invitation={token}", "expires_at": made.expires_at}


async def standing(ledger: Ledger) -> list[InvitationInfo]:
    return [
        {
            "id": one.id,
            "role": one.role,
            "note": one.note,
            "uses_left": one.uses_left,
            "created_at": one.created_at,
            "expires_at": one.expires_at,
        }
        for one in await ledger.database.read(invitations.standing, ledger.heartbeat.wall())
    ]


async def withdraw(ledger: Ledger, invitation: str, by: str | None) -> None:
    def remove(connection: Connection) -> None:
        if not (ids.is_id(invitation) and invitations.withdraw(connection, invitation)):
            raise MissingError("no_invitation", "that invitation has been used or withdrawn")
        acts.record(connection, Act(ledger.heartbeat.wall(), by, "invitation_withdrawn"))

    await ledger.database.write_when_possible(remove)
