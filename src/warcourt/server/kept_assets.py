"""Answers from memory for the page's files, which saves routing, reading and compressing them."""

import re
from typing import NamedTuple

from cachetools import LRUCache
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# An asset's name holds the hash of its content, so its answer never goes stale.
_PATH = re.compile(r"/assets/[\w.-]+")
_MOST_BYTES = 16 << 20
_BYTES_BESIDE_A_BODY = 1024


class _Answer(NamedTuple):
    headers: list[tuple[bytes, bytes]]
    body: bytes

    def size(self) -> int:
        return len(self.body) + _BYTES_BESIDE_A_BODY


class KeptAssets:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._kept: LRUCache[tuple[str, bool], _Answer] = LRUCache(_MOST_BYTES, _Answer.size)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = _key(scope)
        if key is None:
            await self._app(scope, receive, send)
        elif kept := self._kept.get(key):
            await send({"type": "http.response.start", "status": 200, "headers": kept.headers})
            await send({"type": "http.response.body", "body": kept.body})
        else:
            await self._app(scope, receive, self._keeping(key, send))

    def _keeping(self, key: tuple[str, bool], send: Send) -> Send:
        messages: list[Message] = []

        async def keep_and_send(message: Message) -> None:
            # A copy, since the guard adds its headers to the message itself.
            messages.append(dict(message))
            start, *parts = messages
            is_last = message["type"] == "http.response.body" and not message.get("more_body")
            if is_last and start["status"] == 200:
                answer = _Answer(start["headers"], b"".join(part["body"] for part in parts))
                if answer.size() <= _MOST_BYTES:
                    self._kept[key] = answer
            await send(message)

        return keep_and_send


def _key(scope: Scope) -> tuple[str, bool] | None:
    """All that the answer depends on, unless this is more than a plain request for an asset."""
    if scope.get("method") != "GET" or not _PATH.fullmatch(scope["path"]):
        return None
    if any(name.startswith((b"range", b"if-")) for name, _ in scope["headers"]):
        return None
    encodings = (value for name, value in scope["headers"] if name == b"accept-encoding")
    return scope["path"], b"gzip" in next(encodings, b"")
