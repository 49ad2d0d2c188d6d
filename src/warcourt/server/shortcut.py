"""Takes a move straight to its route: FastAPI's own way would add a third to its time."""

import re

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from warcourt.hall.wire.requests import Move
from warcourt.server import problems
from warcourt.server.context import TableQuery, json_body, table_visit
from warcourt.server.network.sockets import with_other_writes
from warcourt.server.routes import tables

_PATH = re.compile(r"/api/tables/([^/]+)/moves")
_ROUTE = next(route for route in tables.router.routes if getattr(route, "name", "") == "move")
_NO_QUERY = TableQuery.model_validate({})


class MoveShortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (found := _PATH.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        scope["route"] = _ROUTE
        try:
            response = await _move(Request(scope, receive), found[1])
        except (*problems.REFUSALS, ValidationError) as refusal:
            response = problems.respond(refusal)
        await with_other_writes()
        await response(scope, receive, send)


async def _move(request: Request, table_id: str) -> Response:
    query = _NO_QUERY
    if request.scope["query_string"]:
        query = TableQuery.model_validate(dict(request.query_params))
    body = Move.model_validate(await json_body(request))
    return await tables.move(table_id, body, await table_visit(request, query))
