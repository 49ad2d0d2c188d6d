"""With `--members-only`, turns outsiders away from every route and socket not listed here."""

import re

from starlette.requests import HTTPConnection
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from warcourt.core.errors import WarcourtError
from warcourt.hall.office import door
from warcourt.server import problems
from warcourt.server.context import bearer_in, services_of
from warcourt.server.network.access import is_at_this_computer

OPEN = (
    "GET /api/health",
    "GET /api/network",
    # The guide and the lessons. `Visit.welcome` lets an outsider make no table but a lesson's.
    "GET /api/games",
    "GET /api/games/[^/]+",
    "POST /api/tables",
    # The way in. Signing up takes an invitation.
    "GET /api/me",
    "POST /api/accounts",
    "POST /api/sessions",
    "POST /api/link",
    "(GET|POST|PUT) /api/password-reset",
    # Links in mails, which carry a secret of their own.
    "POST /api/mail/(confirm|unsubscribe)",
    "(GET|POST) /mail/one-click",
    # It answers only the token that its own cookie holds.
    "GET /api/tables/[^/]+/token/kept",
    # Its token comes in the first frame, so it asks at the door itself.
    "SOCKET /api/tables/[^/]+/live",
)
_OPEN = re.compile("|".join(f"(?:{line})" for line in OPEN))
_AT_A_TABLE = re.compile(r"/api/tables/([^/]+)(.*)", re.DOTALL)
_IN_A_LESSON = ("", "/moves", "/undo", "/explain", "/hint", "/resign", "/token/kept")


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and not _is_open(scope):
            try:
                await _admit(HTTPConnection(scope))
            except WarcourtError as refusal:
                if scope["type"] == "websocket":
                    await send({"type": "websocket.close", "code": 1008})
                    return
                app = problems.respond(refusal)
        await app(scope, receive, send)


def _is_open(scope: Scope) -> bool:
    path = scope["path"]
    if _OPEN.fullmatch(f"{scope.get('method', 'SOCKET')} {path}"):
        return True
    if path == "/metrics":
        return is_at_this_computer(HTTPConnection(scope))
    # What no route answers is the page: the same files on every server, with nothing of the club.
    return not path.startswith("/api/") and all(
        route.matches(dict(scope))[0] is Match.NONE for route in scope["app"].routes
    )


async def _admit(link: HTTPConnection) -> None:
    services = services_of(link)
    caller = await services.identify(link, bearer_in(link), None)
    # A member's browser sends a seat's token with its cookie.
    if caller.seat_token and (await services.identify(link, None, None)).has_role("member"):
        return
    found = _AT_A_TABLE.fullmatch(link.scope["path"])
    table_id, rest = found.groups() if found else (None, None)
    await door.admit(services.hall.ledger, caller, table_id, lessons=rest in _IN_A_LESSON)
