"""Serves the built page. Its own routes have no file, so they all get `index.html`."""

import os
import re
from mimetypes import MimeTypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

_NOT_BUILT = "This copy of Warcourt has no page. In a checkout, `python play.py` builds it.\n"
# Python's own table, not the system's: the Windows registry may call a script plain text.
_TYPES = MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".map": "application/json",
    ".ogg": "audio/ogg",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
# On Windows these are errors in a file's name, or lead to another drive, stream or machine.
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\\:*?"<>|]')


class Page(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._index = folder / "index.html"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close", "code": 1008})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404, "the API has no such route")
        elif not self._index.is_file():
            await PlainTextResponse(_NOT_BUILT, 404)(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = scope["path"].startswith("/assets/")
        try:
            if _NOT_IN_A_FILE_NAME.search(scope["path"]) or "//" in scope["path"]:
                raise HTTPException(404)
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or is_asset:
                raise
            response = await super().get_response("index.html", scope)
        # An asset's name holds the hash of its content.
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if is_asset else "no-cache"
        return response

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if "content-type" in response.headers:
            kind = _TYPES.get(Path(full_path).suffix.lower(), "application/octet-stream")
            charset = "; charset=utf-8" if kind.startswith("text/") else ""
            response.headers["Content-Type"] = kind + charset
        return response
