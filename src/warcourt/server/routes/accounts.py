"""Accounts and sessions."""

from fastapi import Response

from warcourt.hall.runtime import ids
from warcourt.hall.wire.answers import Me, SessionInfo, SignedIn
from warcourt.hall.wire.requests import ChangePassword, SignIn, SignUp
from warcourt.server.context import PlainVisit, api_router

router = api_router("accounts")


@router.get("/me", response_model=Me)
async def me(visit: PlainVisit) -> Response:
    user = visit.caller.user
    cookie = visit.request.cookies.get(visit.services.cookie_name, "")
    # Setting the cookie again keeps it from ever lapsing for someone who comes back.
    renewed = cookie if ids.hashed(cookie) == visit.caller.session else None
    told: Me = {"account": user.name if user else None}
    if user and user.role != "member":
        told["role"] = user.role
    return visit.reply(told, session=renewed)


@router.post("/accounts", response_model=SignedIn, status_code=201)
async def sign_up(body: SignUp, visit: PlainVisit) -> Response:
    """Make an account and sign in to it. A guest keeps their games."""
    made = await visit.hall.accounts.sign_up(visit.caller, body.name, body.password, visit.agent)
    return visit.reply(made, 201, made["token"])


@router.post("/sessions", response_model=SignedIn, status_code=201)
async def sign_in(body: SignIn, visit: PlainVisit) -> Response:
    """Sign in. A guest's games pass to the account."""
    made = await visit.hall.accounts.sign_in(visit.caller, body.name, body.password, visit.agent)
    return visit.reply(made, 201, made["token"])


@router.get("/sessions", response_model=list[SessionInfo])
async def list_sessions(visit: PlainVisit) -> Response:
    return visit.reply(await visit.hall.accounts.sessions(visit.caller))


@router.delete("/sessions/{session_id}", status_code=204)
async def end_session(session_id: str, visit: PlainVisit) -> None:
    """Revoke one of your sessions. `current` signs you out."""
    await visit.hall.accounts.end_session(visit.caller, session_id)


@router.put("/me/password", status_code=204)
async def change_password(body: ChangePassword, visit: PlainVisit) -> None:
    """Also revokes all your other sessions."""
    await visit.hall.accounts.change_password(visit.caller, body.old, body.new)
