"""Listening sockets that behave alike on Linux, macOS and Windows."""

import asyncio
import os
import socket
import sys
from contextlib import ExitStack

from warcourt.core.errors import WarcourtError
from warcourt.server.network.adapters import LOOPBACKS

BACKLOG = 4096
HOME = LOOPBACKS[0]
WILDCARDS = ("0.0.0.0", "::")
_OVERLAPS = {HOME: WILDCARDS[0], WILDCARDS[0]: HOME}


def listen(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    """A listening socket on that port or, with `or_any`, on a free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        _check_no_overlap(host, port)
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, UnicodeError, TypeError) as error:
        if or_any:
            return listen(host, 0)
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise WarcourtError(f"cannot listen on {host}, port {port}: {cause}") from None


def _check_no_overlap(host: str, port: int) -> None:
    """Windows and macOS would let two servers split a port, by loopback and the wildcard."""
    system: str = sys.platform
    if system != "linux" and port and host in _OVERLAPS:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((_OVERLAPS[host], port))


def listen_for(
    host: str, port: int, *, or_any: bool = False, and_home: bool = False
) -> list[socket.socket]:
    """The sockets that `--host` asks for. With `and_home`, loopback is served whatever it is."""
    with ExitStack() as stack:
        listeners = [stack.enter_context(listen(host, port, or_any=or_any))]
        host, port = listeners[0].getsockname()[:2]
        # Not one socket for both families: its IPv4 peers would not match `--trusted-proxy`.
        if host == "::":
            listeners.insert(0, stack.enter_context(listen(WILDCARDS[0], port, or_any=or_any)))
        elif and_home and host not in (*LOOPBACKS, *WILDCARDS):
            listeners.insert(0, stack.enter_context(listen(HOME, port, or_any=or_any)))
        stack.pop_all()
        return listeners


def url_of(host: object, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in str(host) else f"http://{host}:{port}"


def own_url(listener: socket.socket) -> str:
    """Where this computer finds a listener."""
    host, port = listener.getsockname()[:2]
    return url_of(dict(zip(WILDCARDS, LOOPBACKS, strict=True)).get(host, host), port)


async def with_other_writes() -> None:
    """Wait until the other answers of this turn of the loop are made, and so write in a burst.

    A write that has to wake its reader, such as a proxy, costs several times as much.
    """
    await asyncio.sleep(0)
