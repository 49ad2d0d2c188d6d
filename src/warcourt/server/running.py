"""Listens, announces the address and serves until told to stop."""

import gc
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import uvicorn

from warcourt.core import rng
from warcourt.core.errors import WarcourtError
from warcourt.server.app import create_app
from warcourt.server.monitoring import configure_logs
from warcourt.server.routes.live import MAX_FRAME_BYTES
from warcourt.server.settings import Settings

_UNCOMPILED = (
    "Warcourt is running uncompiled, so its bots think about ten times slower. "
    "To compile it, install a C compiler and then install Warcourt again."
)
_GRACE_SECONDS = 10
# At the default of 700, requests in flight age into the oldest generation, and force full
# collections that walk every open socket.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def listen(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    """A listening socket on that port or, with `or_any`, on a free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, UnicodeError, TypeError) as error:
        if or_any:
            return listen(host, 0)
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise WarcourtError(f"cannot listen on {host}, port {port}: {cause}") from None


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, url: str, open_at: str | None) -> None:
        super().__init__(config)
        self._url = url
        self._open_at = open_at

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # What has been imported stays for good, so the collector need not walk it again.
            gc.freeze()
            gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
            print(f"Warcourt is at {self._url}", flush=True)
            if self._open_at is not None:
                page = self._url + self._open_at
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()


def run(
    settings: Settings, listener: socket.socket, log_level: str, open_at: str | None = None
) -> None:
    """Serve until stopped. With `open_at`, open that path in the browser once ready."""
    configure_logs(log_level)
    _allow_many_sockets()
    if rng.__file__.endswith(".py"):
        print(_UNCOMPILED, file=sys.stderr)
    host, port = listener.getsockname()[:2]
    if host not in ("127.0.0.1", "::1"):
        name = socket.gethostname()
        settings = replace(settings, allowed_hosts=(*settings.allowed_hosts, name, f"{name}.local"))
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxy,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=_GRACE_SECONDS,
        backlog=4096,
    )
    shown = "127.0.0.1" if host == "0.0.0.0" else "[::1]" if host == "::" else host
    if ":" in host and host != "::":
        shown = f"[{host}]"
    with suppress(KeyboardInterrupt):
        _Server(config, f"http://{shown}:{port}", open_at).run([listener])


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is fewer than a busy evening's sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
