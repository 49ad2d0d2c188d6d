"""What a route needs besides its body: the hall, the caller, and how much detail to give."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from warcourt.hall.hall import Hall
from warcourt.hall.office import door
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, Snapshot
from warcourt.hall.tables.views import Detail
from warcourt.hall.wire.errors import InvalidError, UnidentifiedError
from warcourt.hall.wire.requests import MAX_SEATS, MAX_SEQ
from warcourt.server.guard import client_in
from warcourt.server.monitoring import Monitor
from warcourt.server.network.access import FixedAccess, SwitchedAccess
from warcourt.server.problems import DOCUMENTED, JsonResponse

Outcome = TypeVar("Outcome")
Handler = Callable[[Request], Coroutine[Any, Any, Response]]

MAX_DEPTH = 32
COOKIE_SECONDS = 400 * 86_400
FILE_BODY = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}
_WHICH_SEAT = "With a session: which of your seats."


@dataclass
class Services:
    hall: Hall
    monitor: Monitor
    access: FixedAccess | SwitchedAccess = field(default_factory=FixedAccess)

    @property
    def cookie_name(self) -> str:
        # Browsers share cookies between ports, so two servers on one machine need two names.
        return f"warcourt_{self.hall.heartbeat.instance}"

    async def identify(self, link: HTTPConnection, token: str | None, seat: int | None) -> Caller:
        cookie = link.cookies.get(self.cookie_name) if token is None else None
        return await self.hall.accounts.identify(client_in(link.scope), token, cookie, seat)


def services_of(link: HTTPConnection) -> Services:
    services: Services = link.app.state.services
    return services


class Visit:
    """One request, with its caller identified."""

    def __init__(self, request: Request, caller: Caller, detail: Detail) -> None:
        self.request = request
        self.services = services_of(request)
        self.hall = self.services.hall
        self.ledger = self.hall.ledger
        self.caller = caller
        self.detail = detail
        self._new_session: str | None = None

    @property
    def agent(self) -> str:
        return self.request.headers.get("user-agent", "")

    async def welcome(self, *, to_a_lesson: bool = False) -> Caller:
        """The caller as a user: a stranger becomes a guest, and gets a session."""
        is_let_in = to_a_lesson or self.caller.has_role("member")
        if self.hall.office.rules.members_only and not is_let_in:
            raise door.members_only()
        self.caller, self._new_session = await self.hall.accounts.welcome(self.caller, self.agent)
        return self.caller

    def reply(self, content: object, status: int = 200, session: str | None = None) -> Response:
        response = JsonResponse(content, status)
        if session := session or self._new_session:
            secure = self.request.url.scheme == "https"
            name = self.services.cookie_name
            response.set_cookie(name, session, COOKIE_SECONDS, secure=secure, httponly=True)
        return response

    async def tell(self, snapshot: Snapshot) -> Response:
        return self.reply(await views.answer(self.ledger, snapshot, self.caller, self.detail))

    async def change(self, table_id: str, edit: Callable[[Draft, Caller], Outcome]) -> Outcome:
        return (await self.ledger.change(table_id, lambda draft: edit(draft, self.caller)))[1]

    async def change_and_tell(
        self, table_id: str, edit: Callable[[Draft, Caller], None]
    ) -> Response:
        snapshot, _ = await self.ledger.change(table_id, lambda draft: edit(draft, self.caller))
        return await self.tell(snapshot)


def bearer_in(link: HTTPConnection) -> str | None:
    if (header := link.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    # A proxy may put its own Basic login in front of the server; that is not ours to judge.
    if scheme.lower() == "basic":
        return None
    if scheme.lower() != "bearer" or not token.strip():
        raise UnidentifiedError("bad_token", "send `Authorization: Bearer TOKEN`")
    return token.strip()


async def _start_visit(request: Request, seat: int | None, detail: Detail) -> Visit:
    caller = await services_of(request).identify(request, bearer_in(request), seat)
    return Visit(request, caller, detail)


SeatQuery = Annotated[int | None, Query(ge=0, lt=MAX_SEATS, description=_WHICH_SEAT)]


class TableQuery(BaseModel):
    seat: int | None = Field(None, ge=0, lt=MAX_SEATS, description=_WHICH_SEAT)
    since: int | None = Field(None, ge=-1, le=MAX_SEQ, description="Add the events after this seq.")
    explain: bool = Field(False, description="Explain each legal action.")
    frames: bool = Field(False, description="With `since`: add the latest views.")


async def _plain_visit(request: Request) -> Visit:
    visit = await _start_visit(request, None, Detail())
    # A seat's token names no user, and must not hide the one whose cookie came with it.
    if token := visit.caller.seat_token:
        visit.caller = replace(await visit.services.identify(request, None, None), seat_token=token)
    return visit


async def _seated_visit(request: Request, seat: SeatQuery = None) -> Visit:
    return await _start_visit(request, seat, Detail())


async def table_visit(request: Request, query: Annotated[TableQuery, Query()]) -> Visit:
    return await _start_visit(request, query.seat, Detail(query.since, query.explain, query.frames))


PlainVisit = Annotated[Visit, Depends(_plain_visit)]
SeatedVisit = Annotated[Visit, Depends(_seated_visit)]
TableVisit = Annotated[Visit, Depends(table_visit)]


async def json_body(request: Request) -> object:
    """The body, or None. Refuses NaN, broken Unicode, and nesting that could exhaust the stack."""
    if not (body := await request.body()):
        return None
    try:
        content = orjson.loads(body)
    except orjson.JSONDecodeError as error:
        raise InvalidError("malformed", f"the body is not JSON: {error}") from None
    if "json" not in request.headers.get("content-type", "").lower():
        raise InvalidError("malformed", "send `Content-Type: application/json`")
    if _is_deeper(content, MAX_DEPTH):
        raise InvalidError("malformed", f"the body is nested more than {MAX_DEPTH} deep")
    return content


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(part, depth - 1) for part in parts)


class _StrictJsonRoute(APIRoute):
    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle

        async def parse_first(request: Request) -> Response:
            request._json = await json_body(request)
            return await handle(request)

        return parse_first


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api",
        tags=[tag],
        responses=DOCUMENTED,
        route_class=_StrictJsonRoute,
        generate_unique_id_function=lambda route: route.name,
    )
