"""Turns every refusal into a status and a `{code, detail}` body."""

from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from warcourt.core.errors import OptionError, PositionError, WarcourtError
from warcourt.hall.wire import errors
from warcourt.hall.wire.answers import Problem
from warcourt.store.database import UnavailableError

_STATUSES: dict[type[Exception], int] = {
    errors.UnidentifiedError: 401,
    errors.ForbiddenError: 403,
    errors.MissingError: 404,
    errors.ConflictError: 409,
    errors.UnreadableError: 409,
    errors.BotsLostError: 503,
    errors.TooLargeError: 413,
    errors.TooManyError: 429,
}
_CODES: dict[type[Exception], str] = {
    OptionError: "bad_option",
    PositionError: "bad_position",
}
REFUSALS = (WarcourtError, HTTPException, RequestValidationError, ClientDisconnect)
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in (("4XX", "Refused"), (503, "The database is away: try again"))
}


def as_json(content: object) -> bytes:
    return orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS)


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return as_json(content)


def describe(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, UnavailableError):
        return 503, {"code": "unavailable", "detail": "the database is away: try again shortly"}
    if isinstance(error, ClientDisconnect):
        return 400, {"code": "malformed", "detail": "the body stopped early"}
    if isinstance(error, HTTPException):
        code = (
            "too_large" if error.status_code == 413 else HTTPStatus(error.status_code).name.lower()
        )
        return error.status_code, {"code": code, "detail": error.detail}
    if isinstance(error, RequestValidationError | ValidationError):
        # Only places and reasons: the values could be huge, or a password.
        causes = [
            ".".join(str(part)[:40] for part in cause["loc"]) + ": " + cause["msg"][:200]
            for cause in error.errors()[:3]
        ]
        return 422, {"code": "malformed", "detail": "; ".join(causes).removeprefix(": ")}
    code = getattr(error, "code", None) or _CODES.get(type(error), "invalid")
    return _STATUSES.get(type(error), 422), {"code": code, "detail": str(error)}


def respond(error: Exception) -> Response:
    status, problem = describe(error)
    problem["detail"] = problem["detail"].encode(errors="replace").decode()
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status in (429, 503):
        headers["Retry-After"] = str(getattr(error, "retry_after", 1))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return JsonResponse(problem, status, headers)


def handle_problems(app: FastAPI) -> None:
    async def handle(_request: Request, error: Exception) -> Response:
        return respond(error)

    for kind in REFUSALS:
        app.add_exception_handler(kind, handle)
