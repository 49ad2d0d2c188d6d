"""Every way to a new table meets the limits on unfinished tables and on bot work."""

import asyncio

import httpx
import pytest

from tests.server.clients import accepted, refusal
from warcourt.hall.runtime import bot_pool, quotas
from warcourt.server.app import create_app
from warcourt.server.settings import Settings


@pytest.mark.parametrize(
    ("module", "limit", "code", "ways"),
    [
        (quotas, "MAX_UNFINISHED_TABLES", "too_many_tables", "create fork rematch join"),
        (bot_pool, "MAX_QUEUED_JOBS", "too_much_bot_work", "create fork rematch import"),
    ],
    ids=["tables", "bot work"],
)
def test_no_way_to_a_table_passes_a_limit(tmp_path, monkeypatch, module, limit, code, ways):
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db"))

    async def story(person, stranger):
        duel = {"game": "voltrine", "seats": ["human", "human"]}
        over = f"/tables/{accepted(await person.post('/tables', json=duel))['id']}"
        accepted(await person.post(f"{over}/resign?seat=0"))
        public = {**duel, "seats": ["human", "open"], "public": True}
        waiting = f"/tables/{accepted(await stranger.post('/tables', json=public))['id']}"
        requests = {
            "create": ("/tables", duel),
            "fork": (f"{over}/fork", {"index": 0, "seat": 0}),
            "rematch": (f"{over}/offer?seat=0", {"kind": "rematch"}),
            "join": (f"{waiting}/seats", {"name": "Ana"}),
            "import": ("/records", accepted(await person.get(f"{over}/record"))),
        }
        monkeypatch.setattr(module, limit, 0)
        for path, body in map(requests.get, ways.split()):
            response = await person.post(path, json=body)
            assert response.is_error, path
            assert refusal(response) == (429, code)

    def visitor():
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost/api"
        )

    async def serve():
        async with app.router.lifespan_context(app), visitor() as person, visitor() as stranger:
            await story(person, stranger)

    asyncio.run(serve())
