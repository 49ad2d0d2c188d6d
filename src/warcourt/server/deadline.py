"""Answers 503 to a request that has waited too long, behind whatever it may be waiting."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warcourt.server import problems
from warcourt.store.database import UnavailableError

# These take as long as their own work does. Each of their transactions still has its limit.
# A sign-up that was cut off could have taken its name already.
_LONG_WORK: tuple[str, ...] = (
    "/hint",
    "/review",
    "/review/piece",
    "/review/retry",
    "/records",
    "/record",
    "/replay",
    "/api/accounts",
)
_LONG_WORK += ("/office/backup", "/me/data", "/ban")
# The study room's workers give way to every process, and one whose job is cut off is killed.
_LONG_WORK += ("/study/best", "/practice")
_LONG_WORK_UNDER = "/api/puzzles/"


class Deadline:
    def __init__(self, app: ASGIApp, seconds: float) -> None:
        self._app = app
        self._seconds = seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        is_long = path.endswith(_LONG_WORK) or path.startswith(_LONG_WORK_UNDER)
        if scope["type"] != "http" or not path.startswith("/api/") or is_long:
            await self._app(scope, receive, send)
            return
        deadline = asyncio.timeout(self._seconds)

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                deadline.reschedule(None)
            await send(message)

        try:
            async with deadline:
                await self._app(scope, receive, answer)
        except TimeoutError:
            if not deadline.expired():
                raise
            await problems.respond(UnavailableError())(scope, receive, send)
