"""The socket on which a table's changes arrive."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from warcourt.core.errors import WarcourtError
from warcourt.hall.office import door
from warcourt.hall.people.following import Gaze
from warcourt.hall.tables.views import Detail
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.requests import Hello, Looking
from warcourt.server import problems
from warcourt.server.context import Services, services_of
from warcourt.server.guard import client_in
from warcourt.server.network.sockets import with_other_writes

MAX_FRAME_BYTES = 4096
HELLO_SECONDS = 10

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    services = services_of(socket)
    # Sending fails in several ways once the other end has gone, and then nothing is left to do.
    with suppress(WebSocketDisconnect, OSError):
        try:
            with (
                services.hall.quotas.socket(client_in(socket.scope)),
                services.monitor.sockets.track_inprogress(),
            ):
                await _follow(socket, table_id, services)
        except (WarcourtError, ValidationError) as error:
            status, problem = problems.describe(error)
            await _send(socket, problem)
            await socket.close(4000 + status)


async def _follow(socket: WebSocket, table_id: str, services: Services) -> None:
    try:
        first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    except TimeoutError:
        raise InvalidError("no_hello", f"send the first frame within {HELLO_SECONDS} s") from None
    if first["type"] == "websocket.disconnect":
        return
    hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
    caller = await services.identify(socket, hello.token, hello.seat)
    if services.hall.office.rules.members_only:
        await door.admit(services.hall.ledger, caller, table_id, lessons=True)
    detail = Detail(hello.since, hello.explain, hello.frames)
    gaze = Gaze(hello.looking)
    follow = services.hall.followers.follow(
        table_id, caller, detail, lambda answer: _send(socket, answer), gaze
    )
    tasks = [asyncio.create_task(work) for work in (follow, _until_closed(socket, services, gaze))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


async def _until_closed(socket: WebSocket, services: Services, gaze: Gaze) -> None:
    """Later frames mean nothing unless they say `looking`, but each counts as a request."""
    while (frame := await socket.receive())["type"] != "websocket.disconnect":
        services.hall.quotas.rates.spend("requests", client_in(socket.scope))
        with suppress(ValidationError):
            gaze.turn(Looking.model_validate_json(frame.get("text") or "").looking)


async def _send(socket: WebSocket, content: object) -> None:
    text = problems.as_json(content).decode()
    await with_other_writes()
    try:
        await socket.send_text(text)
    except RuntimeError:
        raise WebSocketDisconnect from None
