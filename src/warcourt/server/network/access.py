"""Whether other machines can reach the server, and the switch that lets the local network in."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from warcourt.core.errors import WarcourtError
from warcourt.hall.runtime.background import report
from warcourt.hall.wire.errors import ConflictError
from warcourt.server.network import adapters
from warcourt.server.network.adapters import LOOPBACKS, Interface
from warcourt.server.network.sockets import WILDCARDS, listen, url_of
from warcourt.server.network.web_server import WebServer

_WATCH_SECONDS = 5
_PROXY_HEADERS = ("x-forwarded-", "forwarded", "x-real-ip", "via")


def is_at_this_computer(link: HTTPConnection) -> bool:
    """Both ends are on loopback, the caller asked for loopback, and no proxy has spoken."""
    ends = [link.scope.get("client"), link.scope.get("server")]
    return (
        all(end and end[0] in LOOPBACKS for end in ends)
        and urlsplit(f"//{link.headers.get('host', '')}").hostname in (*LOOPBACKS, "localhost")
        and not any(name.startswith(_PROXY_HEADERS) for name in link.headers)
    )


class FixedAccess:
    """The server listens where it was told to at its start."""

    def __init__(self, listeners: Sequence[socket.socket] = ()) -> None:
        places = [listener.getsockname()[:2] for listener in listeners]
        self._places = [(host, port) for host, port in places if host not in LOOPBACKS]
        self.is_open = bool(self._places)

    def urls(self) -> list[str]:
        return [url_of(one, port) for host, port in self._places for one in _covered_by(host)]


def _covered_by(host: str) -> list[str]:
    if host not in WILDCARDS:
        return [host]
    version = ip_address(host).version
    return [str(one.ip) for one in adapters.reachable() if one.version == version]


class SwitchedAccess:
    """Loopback is always served, and the local network while the switch is on.

    Each address gets a socket of its own: Linux refuses the wildcard beside loopback, and the
    wildcard would let in a VPN too.
    """

    def __init__(self, server: WebServer, port: int) -> None:
        self._server = server
        self._port = port
        # The networks that the owner has opened to. Carrying the computer to another adds none.
        self._networks: set[IPv4Network | IPv6Network] = set()
        self._urls: dict[str, str] = {}
        self._changing = asyncio.Lock()
        self._watcher: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._networks)

    def urls(self) -> list[str]:
        return list(self._urls.values())

    async def open(self) -> None:
        async with self._changing:
            present = await asyncio.to_thread(adapters.local)
            await self._listen_at(present)
            if not self._urls:
                message = "this computer is on no local network: connect it to Wi-Fi or a cable"
                if present:
                    message = f"cannot listen on {', '.join(str(one.ip) for one in present)}"
                raise ConflictError("no_network", message)
            self._networks = {one.network for one in present if str(one.ip) in self._urls}
            self._watcher = self._watcher or asyncio.create_task(self._watch())

    async def close(self) -> None:
        async with self._changing:
            self._networks = set()
            await self._listen_at([])

    async def refresh(self) -> None:
        """Follow a new address on the same network, and close on finding only other networks."""
        async with self._changing:
            if self.is_open:
                present = await asyncio.to_thread(adapters.local)
                opened = [one for one in present if one.network in self._networks]
                if present and not opened:
                    self._networks = set()
                await self._listen_at(opened)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            try:
                await self.refresh()
            except Exception as error:
                report(error)

    async def _listen_at(self, interfaces: list[Interface]) -> None:
        if self._server.should_exit:
            return
        wanted = [str(one.ip) for one in interfaces]
        gone = [address for address in self._urls if address not in wanted]
        for address in wanted:
            if address not in self._urls:
                # Windows lists the last address of an unplugged adapter, which cannot be bound.
                with suppress(WarcourtError):
                    listener = listen(address, self._port, or_any=True)
                    self._urls[address] = url_of(address, listener.getsockname()[1])
                    await self._server.add(listener)
        self._urls = {address: self._urls[address] for address in wanted if address in self._urls}
        if gone:
            await self._server.drop(gone)
