"""Posts to a push service or a webhook, and says what its answer means."""

import asyncio
from typing import TYPE_CHECKING

from warcourt.post.errors import GoneError, RefusedError, TryAgainError

if TYPE_CHECKING:
    from httpx import AsyncClient

TIMEOUT_SECONDS = 15
_LONGEST_WAIT = 3600


class Web:
    def __init__(self) -> None:
        self._client: AsyncClient | None = None

    async def post(self, url: str, headers: dict[str, str], body: bytes) -> None:
        """Follows no redirect, which could lead anywhere, and reads nothing but the status."""
        import httpx

        if self._client is None:
            self._client = httpx.AsyncClient(follow_redirects=False, timeout=None)
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", url, headers=headers, content=body) as answer,
            ):
                status, wait = answer.status_code, answer.headers.get("retry-after", "")
        except (httpx.HTTPError, OSError) as error:
            raise TryAgainError(type(error).__name__) from None
        except httpx.InvalidURL:
            raise GoneError("its URL cannot be read") from None
        if status in (404, 410):
            raise GoneError(f"status {status}")
        if status in (408, 425, 429) or status >= 500:
            asked = min(int(wait[:9]), _LONGEST_WAIT) if wait.isdecimal() else None
            raise TryAgainError(f"status {status}", asked)
        if not 200 <= status < 300:
            raise RefusedError(f"status {status}")

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()
