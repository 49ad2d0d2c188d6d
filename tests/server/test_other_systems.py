"""What Windows and macOS do differently, as far as Linux can be made to do the same."""

import asyncio
import mimetypes
import os
import socket
import subprocess
import sys

import httpx
import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from benchmarks.serving import Server
from tests.server.clients import Person, accepted
from warcourt.core.errors import WarcourtError
from warcourt.hall.runtime import bot_pool
from warcourt.server.network.sockets import listen
from warcourt.server.network.web_server import PromptHttp, WebServer
from warcourt.server.page import Page


@pytest.fixture
def get(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "index.html").write_text("the page")
    transport = httpx.ASGITransport(Starlette(routes=[Mount("/", Page(tmp_path))]))
    client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
    return lambda path: asyncio.run(client.get(path))


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        (".js", "text/javascript; charset=utf-8"),
        (".css", "text/css; charset=utf-8"),
        (".html", "text/html; charset=utf-8"),
        (".svg", "image/svg+xml"),
        (".png", "image/png"),
        (".json", "application/json"),
        (".webmanifest", "application/manifest+json"),
        (".woff2", "font/woff2"),
    ],
)
def test_the_registry_does_not_type_our_files(get, tmp_path, monkeypatch, suffix, kind):
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type(f"file{suffix}")[0] == "text/plain"
    (tmp_path / "assets" / f"file{suffix}").write_text("")
    assert get(f"/assets/file{suffix}").headers["content-type"] == kind


@pytest.mark.parametrize("name", ["C:x", "a%5Cb", "a*", "a%3F", "a%7Cb", "a%00"])
def test_a_name_that_windows_cannot_hold_never_reaches_the_disk(get, monkeypatch, name):
    asked, look_up = [], Page.lookup_path
    monkeypatch.setattr(
        Page, "lookup_path", lambda self, path: asked.append(path) or look_up(self, path)
    )
    assert get(f"/assets/{name}").status_code == 404
    assert get(f"/profile/{name}").text == "the page"
    assert asked == ["index.html"]


def test_answers_are_not_delayed_without_uvloop():
    async def story():
        ready, listener = asyncio.Event(), listen("127.0.0.1", 0)
        config = uvicorn.Config(Starlette(), http=PromptHttp, log_config=None)
        server = WebServer(config, ready.set)
        serving = asyncio.create_task(server.serve([listener]))
        await ready.wait()
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        await reader.readline()
        (connection,) = server.server_state.connections
        link = connection.transport.get_extra_info("socket")
        prompt = link.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        writer.close()
        server.should_exit = True
        await serving
        return prompt

    assert asyncio.run(story())


def test_a_port_held_at_another_address_is_taken_where_the_system_would_share_it(monkeypatch):
    with listen("127.0.0.2", 0) as other:
        port = other.getsockname()[1]
        listen("127.0.0.1", port).close()
        monkeypatch.setattr(sys, "platform", "darwin")
        with pytest.raises(WarcourtError, match="in use"):
            listen("127.0.0.1", port)


def test_a_code_page_that_lacks_a_players_name_stops_no_command(one_server, tmp_path):
    _, (first, _) = Person(one_server).open(names=["Łucja", "José"])
    first.post("/resign")
    file = tmp_path / "game.json"
    file.write_bytes(first.call("GET", "/record").content)
    command = [sys.executable, "-m", "warcourt.cli", "replay", file]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert said.decode("cp1252").startswith("voltrine: \\u0141ucja, José")


def test_a_server_on_sqlite_starts_without_psycopg_or_uvloop(tmp_path):
    for name in ("psycopg", "uvloop"):
        (tmp_path / f"{name}.py").write_text("raise ImportError")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    with Server(f"sqlite:///{tmp_path}/games.db", env={"PYTHONPATH": path}) as server:
        _, (chair, _) = Person(server).open(seats=["human", "easy"])
        chair.wait_for(lambda table: table["actions"])
        chair.move()
        assert accepted(chair.person.get("/network"))["compiled"] == bot_pool.COMPILED


@pytest.mark.parametrize(
    ("compiled", "chosen", "medium", "hard"),
    [(True, None, 1, 1), (False, None, 1, 0.025), (False, 1, 1, 1), (True, 0.5, 0.5, 0.5)],
)
def test_uncompiled_hard_thinks_less_unless_told(monkeypatch, compiled, chosen, medium, hard):
    monkeypatch.setattr(bot_pool, "COMPILED", compiled)
    pool = bot_pool.BotPool(1, chosen)
    assert (pool.effort_of("medium"), pool.effort_of("hard")) == (medium, hard)
