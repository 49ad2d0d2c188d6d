"""Serves the built page. Its own routes have no file, so they all get `index.html`."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

_NOT_BUILT = "This copy of Warcourt has no page. In a checkout, `make play` builds it.\n"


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
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or is_asset:
                raise
            response = await super().get_response("index.html", scope)
        # An asset's name holds the hash of its content.
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if is_asset else "no-cache"
        return response
