"""Announces the server's addresses, and serves until told to stop."""

import gc
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import uvicorn

from warcourt.hall.runtime.bot_pool import COMPILED
from warcourt.post.errors import SettingError
from warcourt.server.app import create_app
from warcourt.server.monitoring import configure_logs
from warcourt.server.network.access import FixedAccess, SwitchedAccess
from warcourt.server.network.sockets import BACKLOG, own_url
from warcourt.server.network.web_server import PromptHttp, WebServer
from warcourt.server.routes.live import MAX_FRAME_BYTES
from warcourt.server.settings import Settings

# Longer than a proxy keeps an idle connection (Caddy: 2 minutes), or it could send a move down
# one that is just closing.
KEEP_ALIVE_SECONDS = 150
_GRACE_SECONDS = 10
# At the default of 700, requests in flight age into the oldest generation, and force full
# collections that walk every open socket.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def run(
    settings: Settings, listeners: list[socket.socket], log_level: str, open_at: str | None = None
) -> None:
    """Serve until stopped. With `open_at`, open that path in the browser once ready."""
    configure_logs(log_level)
    _allow_many_sockets()
    if not COMPILED:
        print(uncompiled_notice(settings.bot_effort), file=sys.stderr)
    url, access = own_url(listeners[0]), FixedAccess(listeners)
    settings = with_public_url(settings, (*access.urls(), url)[0])
    if access.is_open:
        name = socket.gethostname().removesuffix(".local")
        settings = replace(settings, allowed_hosts=(*settings.allowed_hosts, name, f"{name}.local"))

    def when_ready() -> None:
        # What has been imported stays for good, so the collector need not walk it again.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        others = [f"Others can use {other}\n" for other in access.urls()]
        if access.is_open and not others:
            others = ["This computer is on no network, so nobody else can reach it yet\n"]
        # In one write: a program that waits for the first line may then close the pipe.
        print(f"Warcourt is at {url}\n{''.join(others)}", end="", flush=True)
        if open_at is not None:
            threading.Thread(target=webbrowser.open, args=[url + open_at], daemon=True).start()

    app = create_app(settings)
    config = uvicorn.Config(
        app,
        http=PromptHttp,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxy,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
        backlog=BACKLOG,
    )
    server = WebServer(config, when_ready)
    switched = settings.personal and not access.is_open
    port = listeners[0].getsockname()[1]
    app.state.services.access = SwitchedAccess(server, port) if switched else access
    with suppress(KeyboardInterrupt):
        server.run(listeners)


def with_public_url(settings: Settings, own: str) -> Settings:
    """Links in notices need an address, and the server must answer to it."""
    if settings.post.public_url is not None:
        return replace(settings, allowed_hosts=(*settings.allowed_hosts, settings.post.public_url))
    url = own
    for name in settings.allowed_hosts[:1]:
        scheme, _, rest = name.strip().rpartition("://")
        url = f"{scheme or 'https'}://{rest.partition('/')[0]}"
    with suppress(SettingError):
        return replace(settings, post=replace(settings.post, public_url=url))
    return replace(settings, post=replace(settings.post, public_url=own))


def uncompiled_notice(bot_effort: float | None) -> str:
    outcome = (
        "So that a turn takes seconds, `hard`, `expert`, hints and reviews think less."
        if bot_effort is None
        else f"They keep to --bot-effort {bot_effort:g}, however long that takes."
    )
    return (
        f"Warcourt is running uncompiled, so its bots are up to 100 times slower. {outcome} "
        "When it was installed, Python's headers or a C compiler could not be had. Install them "
        "(Debian, Ubuntu: `sudo apt-get install python3-dev gcc`; Fedora: `sudo dnf install "
        "python3-devel gcc`; macOS: `xcode-select --install`; Windows: Python from python.org), "
        "then install Warcourt again while online, which lets it fetch a compiler."
    )


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is fewer than a busy evening's sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and may still refuse more than 10,240.
        for wanted in (10_240, 65_536):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
