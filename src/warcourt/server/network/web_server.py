"""Uvicorn, able to take on and drop addresses while it runs."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from warcourt.server.network.sockets import BACKLOG

_FAREWELL_SECONDS = 0.2


class PromptHttp(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Without uvloop, asyncio leaves Nagle's algorithm on, and each answer waits 40 ms."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        with suppress(OSError):
            link = transport.get_extra_info("socket")
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        super().connection_made(transport)


class WebServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, when_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._when_ready = when_ready
        self._added: dict[str, asyncio.Server] = {}

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def add(self, listener: socket.socket) -> None:
        def protocol() -> Any:
            shared = {"server_state": self.server_state, "app_state": self.lifespan.state}
            return PromptHttp(config=self.config, **shared)

        address, loop = listener.getsockname()[0], asyncio.get_running_loop()
        self._added[address] = await loop.create_server(protocol, sock=listener, backlog=BACKLOG)
        self.servers.append(self._added[address])

    async def drop(self, addresses: list[str]) -> None:
        """Stop listening at these added addresses, and end every connection made to them."""
        for server in map(self._added.pop, addresses):
            self.servers.remove(server)
            server.close()
        for connection in self._connections_to(addresses):
            # One that was closing already has no farewell left to send, and may object.
            with suppress(Exception):
                connection.shutdown()
        await asyncio.sleep(_FAREWELL_SECONDS)
        # What is left was in the middle of a request, or was accepted at the last moment.
        for connection in self._connections_to(addresses):
            connection.transport.abort()

    def _connections_to(self, addresses: list[str]) -> list[Any]:
        connections: set[Any] = self.server_state.connections
        return [one for one in connections if one.server and one.server[0] in addresses]
