"""What every request passes first: checks on its origin, size and rate, and the safety headers."""

import hashlib
import ipaddress
import time
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warcourt.core import record
from warcourt.core.errors import quoted
from warcourt.hall.runtime.rates import Rates
from warcourt.hall.wire.analysis import MAX_STUDY_BYTES
from warcourt.hall.wire.errors import ForbiddenError, RefusalError, TooLargeError
from warcourt.server import problems
from warcourt.server.monitoring import Monitor

MAX_BODY_BYTES = 64 << 10
# For a path and all below it.
_BODY_LIMITS = {"/api/records": record.MAX_BYTES, "/api/studies": MAX_STUDY_BYTES}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; media-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_SHARED_HEADERS = [(b"x-content-type-options", b"nosniff")]
_API_HEADERS = [
    *_SHARED_HEADERS,
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
]
_PAGE_HEADERS = [
    *_SHARED_HEADERS,
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
]


@lru_cache(maxsize=4096)
def client_of(address: str) -> str:
    """A short stand-in for an address. One IPv6 subscriber has a whole /64, so that is one."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        parsed = None
    if isinstance(parsed, ipaddress.IPv6Address):
        address = str(parsed.ipv4_mapped or int(parsed) >> 64)
    return hashlib.blake2b(address.encode(errors="replace"), digest_size=6).hexdigest()


def client_in(scope: Scope) -> str:
    return client_of(scope["client"][0] if scope.get("client") else "")


def _name_in(host: str) -> str:
    return (urlsplit(f"//{host}").hostname or "").rstrip(".")


@lru_cache(maxsize=256)
def _is_known_host(host: str, names: tuple[str, ...]) -> bool:
    """Rebinding DNS needs a name, so an address is always safe and a name must be listed."""
    try:
        name = _name_in(host)
        return name in names or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def _too_large(limit: int) -> str:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    return f"the request is too large: its body may have at most {size}"


class Guard:
    def __init__(self, app: ASGIApp, hosts: Sequence[str], rates: Rates, monitor: Monitor) -> None:
        self._app = app
        # A name may have been pasted from the address bar, scheme and all.
        self._hosts = ("localhost", *(_name_in(host.rpartition("://")[2]) for host in hosts))
        self._rates = rates
        self._monitor = monitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "websocket":
            try:
                self._check_source(scope, dict(scope["headers"]))
                self._rates.spend("requests", client_in(scope))
            except RefusalError:
                await send({"type": "websocket.close", "code": 1008})
                return
            await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, headers, client = scope["path"], dict(scope["headers"]), client_in(scope)
        is_api = path.startswith("/api/")
        limit = _BODY_LIMITS.get("/".join(path.split("/")[:3]), MAX_BODY_BYTES)
        started, status, received = time.perf_counter(), 500, 0

        async def limited_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, _too_large(limit))
            return message

        async def marked_send(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = _API_HEADERS if is_api else _PAGE_HEADERS
                message["headers"] = [*message["headers"], *added]
            await send(message)

        app = self._app
        try:
            self._check_source(scope, headers)
            if is_api:
                self._rates.check("requests", client)
            if int(headers.get(b"content-length", 0)) > limit:
                raise TooLargeError("too_large", _too_large(limit))
        except RefusalError as refusal:
            app = problems.respond(refusal)
        try:
            await app(scope, limited_receive, marked_send)
        finally:
            # Accepted moves are free: a game has only so many, and bots make them fast.
            if is_api and not (status == 200 and path.endswith("/moves")):
                self._rates.count("requests", client)
            self._monitor.served(scope, status, time.perf_counter() - started)

    def _check_source(self, scope: Scope, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not _is_known_host(host, self._hosts):
            message = f"this server does not answer to {quoted(host)}: start it with --allow-host"
            raise ForbiddenError("bad_host", message)
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        foreign = origin and origin not in (f"http://{host}", f"https://{host}")
        # A browser sends no Origin with an image or a link, but it does say where they came from.
        embedded = headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")
        if foreign or (embedded and scope["path"].startswith("/api/")):
            raise ForbiddenError("bad_origin", "another site's page cannot use this server")
