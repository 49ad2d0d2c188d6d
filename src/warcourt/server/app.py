"""Puts the server together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from warcourt.hall.hall import Hall
from warcourt.hall.wire.requests import Hello
from warcourt.server.context import Services, services_of
from warcourt.server.deadline import Deadline
from warcourt.server.door import Door
from warcourt.server.guard import Guard
from warcourt.server.kept_assets import KeptAssets
from warcourt.server.monitoring import Monitor
from warcourt.server.network.access import is_at_this_computer
from warcourt.server.page import Page
from warcourt.server.problems import handle_problems
from warcourt.server.routes import (
    accounts,
    analysis,
    editor,
    events,
    games,
    kept_token,
    live,
    network,
    notices,
    office,
    online,
    openings,
    puzzles,
    ranked,
    results,
    review,
    study,
    tables,
)
from warcourt.server.settings import Settings
from warcourt.server.shortcut import MoveShortcut
from warcourt.store.database import Database

API_VERSION = "1"
# A move's answer is smaller than this, and is not worth the time that compressing it takes.
_COMPRESS_FROM_BYTES = 12_000
_NO_ADMIN = "this club has no admin to invite anyone: run `warcourt admin invite --role admin`"

log = logging.getLogger(__name__)


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds what routes do not declare: the bearer token and the socket's first frame."""
        document = super().openapi()
        components = document["components"]
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        components["schemas"]["Hello"] = Hello.model_json_schema()
        document["security"] = [{}, {"token": []}]
        return document


def bare_api(**options: Any) -> FastAPI:
    """The routes, with no hall behind them yet."""
    app = _Api(
        title="Warcourt",
        version=API_VERSION,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        **options,
    )
    for module in (
        tables,
        live,
        games,
        online,
        kept_token,
        accounts,
        ranked,
        events,
        results,
        review,
        study,
        openings,
        analysis,
        editor,
        puzzles,
        notices,
        network,
        office,
    ):
        # `include_router` would build every route again, which takes a fifth of a server's start.
        app.router.routes += module.router.routes
    app.router.routes += notices.one_click.routes
    return app


def create_app(settings: Settings) -> FastAPI:
    """Opens the database at once, so that a bad URL is reported before anything listens."""
    database = Database(settings.database, timeout=settings.database_timeout)
    hall = Hall(
        database,
        settings.bot_workers,
        settings.bot_effort,
        rate_limits=settings.rate_limits,
        post=settings.post,
        rules=settings.rules,
    )
    services = Services(hall, Monitor())
    services.monitor.watch(hall)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await hall.open()
        try:
            if settings.rules.members_only and not await hall.office.has_admin():
                log.warning(_NO_ADMIN)
            yield
        finally:
            await hall.close()
            database.close()

    # FastAPI would look for an OpenTelemetry provider on every request, and give it table ids.
    no_telemetry = {"tracing": False, "metrics": False, "logs": False}
    app = bare_api(lifespan=lifespan, telemetry=no_telemetry)
    app.state.services = services
    app.add_route(
        "/metrics", _own_metrics if settings.personal else _metrics, include_in_schema=False
    )
    app.router.default = Page(settings.static)
    handle_problems(app)
    app.add_middleware(MoveShortcut)
    if settings.rules.members_only:
        app.add_middleware(Door)
    app.add_middleware(Deadline, 2 * settings.database_timeout)
    app.add_middleware(GZipMiddleware, minimum_size=_COMPRESS_FROM_BYTES, compresslevel=6)
    app.add_middleware(KeptAssets)
    app.add_middleware(Guard, settings.allowed_hosts, hall.quotas.rates, services.monitor)
    return app


async def _metrics(request: Request) -> Response:
    return Response(services_of(request).monitor.report(), media_type=CONTENT_TYPE_LATEST)


async def _own_metrics(request: Request) -> Response:
    """A player has no proxy with which to keep these from the network."""
    if not is_at_this_computer(request):
        raise HTTPException(404, "the metrics are for this computer alone")
    return await _metrics(request)
