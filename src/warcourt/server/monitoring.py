"""Logs as JSON lines, and Prometheus metrics. Neither holds a token, a name, a chat or a move."""

import io
import logging
import sys
from datetime import UTC, datetime
from functools import cache

import orjson
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import Scope

from warcourt.hall.hall import Hall
from warcourt.hall.tables.draft import Draft

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message", "websocket"}
_METHODS = {"GET", "HEAD", "POST", "PUT", "DELETE"}
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)

log = logging.getLogger("warcourt.requests")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
        }
        line |= {key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return orjson.dumps(line, default=str).decode()


def _is_news(record: logging.LogRecord) -> bool:
    """Windows' event loop reports an error whenever a browser hangs up abruptly."""
    hung_up = record.exc_info and isinstance(record.exc_info[1], ConnectionError)
    return not (hung_up and "_call_connection_lost" in record.getMessage())


def configure_logs(level: str) -> None:
    if isinstance(sys.stderr, io.TextIOWrapper):
        # JSON is UTF-8, whatever code page Windows gives a file or a pipe.
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.getLogger("asyncio").addFilter(_is_news)
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("warcourt").setLevel(level.upper())


class Monitor:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        requests = Histogram(
            "warcourt_request_seconds",
            "Time to answer a request.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )
        steps = Counter("warcourt_steps", "Steps committed.", ["game"], registry=registry)
        # Finding a series by its labels costs more than counting in it.
        self._requests, self._steps = cache(requests.labels), cache(steps.labels)
        self._ended = Counter("warcourt_games_ended", "Games ended.", ["game"], registry=registry)
        self._bots = Gauge("warcourt_bot_tables", "Tables waiting for a bot.", registry=registry)
        self.sockets = Gauge("warcourt_sockets", "Open sockets.", registry=registry)

    def watch(self, hall: Hall) -> None:
        hall.ledger.observers.append(self._committed)
        self._bots.set_function(lambda: hall.bots.busy_tables)

    def served(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern, never its path: a table's id is what lets someone watch it.
        route = getattr(scope.get("route"), "path", None) or "other"
        method = scope["method"] if scope["method"] in _METHODS else "other"
        self._requests(method, route, status).observe(seconds)
        # A line for each accepted move would be most of the log; the metrics count them.
        if not (status == 200 and route.endswith(("/moves", "/health", "/metrics"))):
            fields = {"method": method, "route": route, "status": status}
            log.info("request", extra={**fields, "ms": round(seconds * 1000, 1)})

    def report(self) -> bytes:
        return generate_latest(self._registry)

    def _committed(self, draft: Draft) -> None:
        table = draft.table
        if draft.steps and not table.imported:
            self._steps(table.game).inc(len(draft.steps))
            if table.is_closed:
                self._ended.labels(table.game).inc()
