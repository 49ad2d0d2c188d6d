"""Accounts and sessions."""

from fastapi import Response

from warcourt.hall.office import links, own_data
from warcourt.hall.runtime import ids
from warcourt.hall.wire.answers import Me, SessionInfo, SignedIn
from warcourt.hall.wire.office import (
    AskForReset,
    CheckLink,
    FinishReset,
    LinkState,
    OwnData,
    Rename,
    ResetOptions,
)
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
    if visit.hall.office.rules.members_only:
        told["members_only"] = True
    if user:
        visit.hall.office.note_visit(user.id)
    return visit.reply(told, session=renewed)


@router.put("/me/name", response_model=Me)
async def rename(body: Rename, visit: PlainVisit) -> Response:
    """Your games, ratings and messages take the new name, and the old one is free."""
    user, _ = visit.caller.account()
    rates = visit.hall.quotas.rates
    rates.check("renames", user)
    name = await visit.hall.office.names.rename(user, body.name)
    rates.count("renames", user)
    return visit.reply({"account": name})


@router.get("/me/data", response_model=OwnData)
async def download_data(visit: PlainVisit) -> Response:
    """All that is stored of you, as one file."""
    response = visit.reply(await own_data.gather(visit.ledger, visit.hall.accounts, visit.caller))
    response.headers["Content-Disposition"] = 'attachment; filename="warcourt-account.json"'
    return response


@router.delete("/me", status_code=204)
async def delete_account(visit: PlainVisit) -> None:
    """For good, also for a guest. You resign your games. Those with other people stay, nameless."""
    await visit.hall.office.names.delete(visit.caller.signed_in().id)


@router.post("/accounts", response_model=SignedIn, status_code=201)
async def sign_up(body: SignUp, visit: PlainVisit) -> Response:
    """Make an account and sign in to it. A guest keeps their games."""
    given = (body.name, body.password, visit.agent, body.invitation)
    made = await visit.hall.accounts.sign_up(visit.caller, *given)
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


@router.post("/link", response_model=LinkState)
async def check_link(body: CheckLink, visit: PlainVisit) -> Response:
    """Whether the token of a link to join, or for a password, is good. Asking does not use it."""
    return visit.reply({"good": await links.is_good(visit.ledger, body.token)})


@router.get("/password-reset", response_model=ResetOptions)
async def reset_options(visit: PlainVisit) -> Response:
    """Without mail, only an admin can make a link."""
    return visit.reply({"by_mail": visit.hall.mailroom.is_open})


@router.post("/password-reset", status_code=204)
async def ask_for_reset(body: AskForReset, visit: PlainVisit) -> None:
    """Mail a link to the account's confirmed address. The answer is the same if there is none."""
    visit.hall.office.recovery.ask(visit.caller, body.account)


@router.put("/password-reset", response_model=SignedIn)
async def finish_reset(body: FinishReset, visit: PlainVisit) -> Response:
    """Set a password with a link's token, which works once. Signs in here, and out elsewhere."""
    recovery = visit.hall.office.recovery
    made = await recovery.finish(visit.caller, body.token, body.password, visit.agent)
    return visit.reply(made, session=made["token"])
