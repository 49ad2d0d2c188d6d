"""A client of the HTTP API that holds one token: a session's, a seat's or none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import httpx

import warcourt
from benchmarks.serving import eventually
from scripts.freezing.files import Json

_TRANSPORT = httpx.HTTPTransport(verify=False)


@dataclass(frozen=True)
class Visitor:
    url: str
    token: str | None = None

    def holding(self, token: str | None) -> "Visitor":
        return Visitor(self.url, token)

    def send(self, method: str, path: str, **request: Any) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        # A client for each request, so that no cookie is kept.
        client = httpx.Client(transport=_TRANSPORT, headers=headers, timeout=120, trust_env=False)
        return client.request(method, self.url + path, **request)

    def ask(self, method: str, path: str, body: Json | None = None, **request: Any) -> Any:
        response = self.send(method, f"/api{path}", json=body, **request)
        if not response.is_success:
            raise RuntimeError(f"{method} {path}: {response.status_code} {response.text}")
        return response.json() if response.content else None

    def get(self, path: str) -> Any:
        return self.ask("GET", path)

    def post(self, path: str, body: Json | None = None) -> Any:
        return self.ask("POST", path, body)


def play_until(
    visitor: Visitor, table: str, tokens: Sequence[str | None], done: Callable[[Json], object]
) -> Json:
    """`easy` decides for the seats that have a token. Gives the table at `done` or at its end."""

    def waiting_for_us() -> Json | None:
        now: Json = visitor.get(f"/tables/{table}")
        return now if now["result"] or tokens[now["player"]] else None

    while not (now := eventually(waiting_for_us))["result"] and not done(now):
        seat, query = visitor.holding(tokens[now["player"]]), f"?seat={now['player']}"
        world = warcourt.from_view(seat.get(f"/tables/{table}{query}")["view"], now["seq"])
        action = world.action_name(warcourt.make_bot("easy", now["seq"]).choose(world))
        seat.post(f"/tables/{table}/moves{query}", {"seq": now["seq"], "action": action})
    return dict(now)
